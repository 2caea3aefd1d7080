roll:
  bond: Vínculo con {name}
