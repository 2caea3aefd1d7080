moment:
  nothingToClear: "{name} has nothing left to recover from here."
  forgottenSince: "This rest is over: {name} has forgotten {spell} since."
