TYPES:
  Item:
    spell: Büyü
spellbook:
  title: Büyü kitabı
  domain: Alan
  domains: Alanlar
  addDomain: Başka bir alan
  anyDomain: Herkese açık
  memorised: Ezberde
  forgotten: Unutuldu
  unmemorised: Ezberde değil
  mastered: Ustalaşıldı
  read: Okundu
  readHint: Uzun dinlenme, okundu diye işaretlenen büyüleri ezberletir.
  tally: Ezberde {memorised}/{limit} · Okundu {read}/{limit}
  limit: Sınır
  limitHint: Kurallara uymak için boş bırak.
  greater: Daha büyük etki
  aspect:
    damage: Daha çok hasar
    duration: Daha uzun süre
    targets: Daha çok hedef
  extraHint: Eklenecek hasar, örneğin 1d6
  extraIsText: Hasar veren bir büyüde “Daha çok hasar” bir formül olmalı. Önce onu değiştir ya da sil.
  written: "{spell} zaten bu büyü kitabında."
  none: "{name} bir büyü kitabı taşımıyor."
  askAllow: "{objection} Yine de izin verilsin mi?"
  onlyGM: "{objection} GM bunu senin yerine yapabilir."
