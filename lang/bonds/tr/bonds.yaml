roll:
  bond: "{name} ile Bağ"
