TYPES:
  Actor:
    party: Grup
party:
  members: Üyeler
  addMember: Üye ekle
  dismiss: "Gruptan çıkar: {name}"
  vacant: Kimse yok. Buraya birini sürükle.
  positionOf: "Konum: {name}"
  position:
    vanguard: Öncü
    main: Ana kol
    rearguard: Artçı
  paceLabel: Tempo
  pace:
    slow: Yavaş
    fast: Hızlı
    running: Koşarak
  pays: "{name} öder"
  clocks: Saatler
  addClock: Saat ekle
  addSecretClock: Gizli saat ekle
  restoreClock: "{moves} için saat ekle"
  tickedBy: "{moves} ile ilerler"
  segments: Dilim sayısı
  full: Doldu
  secret: Gizli
  refusal:
    party: Bir grup, bir grubun üyesi olamaz.
    pack: "{name} bir derlemede. Önce dünyaya aktar."
    taken: "{name} zaten “{party}” grubunda. Önce oradan çıkar."
    notActor: Gruba yalnızca karakterler ve oyuncu olmayan karakterler katılabilir.
    noMember: Bu gruptaki karakterlerinin hiçbiri bunu yapamaz.
