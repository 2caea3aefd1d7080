enricher:
  drawAgain: "“{name}” was stored without its details. Draw or post it again."
  noSource: It was stored without its details.
