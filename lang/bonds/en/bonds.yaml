roll:
  bond: Bond with {name}
