party:
  joined: "{name} uniuse a «{party}»."
