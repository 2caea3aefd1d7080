enricher:
  drawAgain: "«{name}» se guardó sin sus detalles. Vuelve a sacarlo o a publicarlo."
  noSource: Se guardó sin sus detalles.
