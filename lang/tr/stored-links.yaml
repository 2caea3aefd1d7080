enricher:
  drawAgain: "“{name}” ayrıntıları olmadan kaydedilmiş. Yeniden çek ya da gönder."
  noSource: Ayrıntıları olmadan kaydedilmiş.
