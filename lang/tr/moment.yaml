moment:
  nothingToClear: "{name} için burada atlatılacak bir şey kalmadı."
  forgottenSince: "Bu dinlenme sona erdi: {name} o zamandan beri bir büyüyü unuttu ({spell})."
