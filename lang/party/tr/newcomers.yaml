party:
  joined: "{name}, “{party}” grubuna katıldı."
