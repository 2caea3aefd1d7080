pack:
  eidos-tables: "Eido yolculuğu: Tablolar"
tables:
  damage: { name: Hasar tablosu }
  rockyCliffs: { name: "Hasar: kayalık uçurumlar" }
  gorseCliffs: { name: "Hasar: çalılık uçurumlar" }
  otherLand: { name: "Hasar: diğer karalar" }
  thrownDown: { name: "Hasar: yere çarpma" }
  dangerousCoast: { name: "Hasar: tehlikeli kıyı" }
  event:
    name: Olay atışı
    description: Lar dışında her tur bir kez atılır. Kaza dışındaki sonuçları oyun yöneticisi anlatır.
  airDrift:
    name: Havada sürüklenme
    description: Hareket yerine atılır. Ardından olay atışı yine yapılır.
  seaDrift:
    name: Denizde sürüklenme
    description: Hareket yerine atılır. Ardından olay atışı yine yapılır.
  house: (ev kuralı)
  houseNote: Bu satırlar ev kuralıdır, oyunun kendi satırları değildir. Oyun yöneticisi gerçeklerini ayarlardan girebilir.
  enteredNote: Bunlar oyun yöneticisinin ayarlardan girdiği satırlardır.
  editInSettings: "Hasar tablosu satırlarını ayarlardan alır. Onları “Eido yolculuğu: hasar satırları” altında değiştir."
damageRows:
  name: "Eido yolculuğu: hasar satırları"
  open: Hasar satırlarını düzenle
  hint: Tirada ev kuralı satırlarıyla gelir. Oyun sende varsa gerçeklerini buraya gir.
  house: Ev kuralı satırları kullanılıyor.
  entered: Kendi satırların kullanılıyor.
  intro: Her kaza ve her hasar tablosu kaydettiğin satırlara uyar. −1 ile 8 arasındaki her toplam tek bir satırda olmalı. “Veya daha az” ya da “veya daha çok” için o ucu boş bırak.
  row: Satır {number}
  from: En az
  to: En çok
  result: Sonuç
  add: Satır ekle
  restore: Ev kuralına dön
