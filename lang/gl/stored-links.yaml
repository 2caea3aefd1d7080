enricher:
  drawAgain: "«{name}» gardouse sen os seus detalles. Volve sacala ou publicala."
  noSource: Gardouse sen os seus detalles.
