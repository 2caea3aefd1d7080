sheet:
  new:
    skill: Yeni beceri
    talent: Yeni yetenek
