welcome:
  title: Tirada’ya hoş geldin
  menu: Örnek masalar
  open: Kural seti ve örnek seç
  hint: Dünyanın kural setini seç ve örnek masasını ekle.
  lead: Bir kural seti seç. Örnek masası hazır aktörler ekler, karakterleri oyuncularına dağıtır, herkesi yeni bir sahneye taşır ve kuralları açar.
  later: Sıfırdan başlamak için bu pencereyi kapat. İstediğin zaman ayarlarda bulabilirsin.
  added: "Bir modül ya da dosyayla eklendi, örnek masası yok. Zarlar: {dice}. Hamleler: {count}."
  setTable: Masayı kur
  use: Bu kuralları kullan
  working: Hazırlanıyor…
  scene: "Örnek: {ruleset}"
  tableSet: "Örnek masa hazır: {ruleset}."
  chosen: "Yeni karakterlerin kural seti: {ruleset}."
  gone: Bu kural seti artık bu dünyada yok.
  notInPacks: Tirada’nın derlemelerinde “{id}” eksik. Sistemi yeniden kur.
  failed: "Dünya eskisi gibi duruyor. {cause}"
  leftOver: "Şunlar geri alınamadı: {names}. Masayı tamamlamak için yeniden dene. {cause}"
