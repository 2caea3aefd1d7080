party:
  joined: "{name} se ha unido a «{party}»."
