TYPES:
  Item:
    skill: Beceri
    talent: Yetenek
skillSheet:
  skills: Beceriler
  skill: Beceri
  talents: Yetenekler
  points: "Harcanan puan: {spent} / {total}"
  search: Beceri ara
  legend: "Çizgi eğitimsiz demektir: yine de zar atabilirsin, ama zorluk artar. 0. seviye eğitimli sayılır."
  level: Seviye
  levelOf: "{name} seviyesi"
  levelHint: Eğitimsiz için boş bırak
  train: Öğren
  untrain: Unut
  group: Grup
  key: Bağlantılarda ve makrolarda adı “{key}” olarak geçer.
  shared: Eşyalar sekmesinde durdukça her karakterin kâğıdında görünür.
  held: "{item} zaten {name} adlı karakterde var."
  secret: Bu karaktere karşı atışların zorluğunu gizle
  bonusTo: En yüksek {label} bonusu
  drive: Seni harekete geçiren
  addsTo: Eklendiği beceriler
  noSkill: henüz beceri seçilmedi
  always: her zaman
  ticked: işaretlenince
  alwaysLabel: Atışta işaretlemeden her zaman geçerli
  todo:
    points: "Dağıtılacak beceri puanı: {left} / {total}."
    over: Becerilerin {total} puanını {over} aşıyor.
    most: Bir beceri en fazla {most} ile başlar.
    drive: Seni neyin harekete geçirdiğini yaz.
