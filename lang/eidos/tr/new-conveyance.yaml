sheet:
  new:
    conveyance: Yeni binek veya taşıt
