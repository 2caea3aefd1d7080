TYPES:
  Actor:
    traveller: Yolcu
  Item:
    conveyance: Binek veya taşıt
traveller:
  species: Tür
  eido: Eido türü
  way: Yolculuk biçimi
  besideSea: Deniz kıyısında
  lar: Bir Lar’da
  inUse: Kullanımda
  noRide: Kendine ait değil
  takeTurn: Turunu oyna
  turnOf: "{name}: turunu oyna"
  callAccident: Kaza başlat
  mend: “{way}” olarak değiştir
  outlook: Burada bir kaza
  losesMount: "Bineği kaybetme olasılığı: {chance}. Kaybedilirse:"
  withControl: Bu oranlara bineği elde tutma olasılığı da dahildir.
  noDamage: Hasar zarı atılmaz.
  wounds: Yaralar
  immobile: Hareketsiz
  conveyances: Binekler ve taşıtlar
  animals: Hayvan değiştiricileri
  animalsHint: O türden bir bineği denetleme zarına eklenir.
  animal: Hayvan
  draught: Koşum hayvanı
  modifier: Değiştirici
  listed: “{animal}” zaten listede. Değiştiricisini oradan düzenle.
  flies: Uçar
  kindLabel: Tür
  kind:
    mount: Binek
    boat: Tekne
    submarine: Denizaltı
    cart: Araba
