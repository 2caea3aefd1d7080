eidos:
  name: Eido yolculuğu
  resource-light: Hafif yaralar
  resource-serious: Ağır yaralar
  resource-mortal: Ölümcül yaralar
  state-shock: Şokta
  state-drifting: Sürükleniyor
  state-drowning: Boğuluyor
  state-dead: Ölü
travel:
  species:
    solino: Soliño
    rabuso: Rabuso
    mouro: Mouro
    almuiuz: Almuiuz
    marino: Mariño
    oestrimio: Oestrimio
    carcaman: Carcamán
    xenteCativa: Xente cativa
  who:
    others: diğerleri
    all: herkes
    but: "{species} dışında herkes"
  place:
    rockyCliffs: Kayalık uçurumlar
    gorseCliffs: Çalılık uçurumlar
    otherLand: Diğer karalar
    dangerousCoast: Tehlikeli kıyı
    calmCoast: Sakin kıyı
    openSea: Açık deniz
    cliffs: Her tür uçurum
    land: Her tür kara
    quietSea: Sakin kıyı ya da açık deniz
    sea: Her tür deniz
    anywhere: Her tür Eido
  besideTheSea: "{eido}, deniz kenarında"
  way:
    foot: Yaya
    airDrift: Havada sürüklenerek
    swimming: Yüzerek
    seaDrift: Denizde sürüklenerek
    diving: Dalarak
    mount: Binek sırtında
    boat: Tekneyle
    driftingBoat: Sürüklenen teknede
    submarine: Denizaltıyla
    cart: Arabayla
  animal:
    horse: At
    donkey: Eşek
    ox: Öküz
    boar: Yaban domuzu
    dolphin: Yunus
    seal: Fok
    eagle: Kartal
    gull: Martı
  turn: Tur
  eventRoll: Olay atışı
  event:
    coin: Bir sikke ya da ipucu
    object: Bir nesne
    plant: Özel bir bitki
    animal: Bir hayvan
    being: Büyülü bir varlık
    accident: Kaza
  finds: "{name} neyle karşılaşıyor, anlat: {what}"
  case: "Durum: {way} · {place} · {who}"
  becauseSea: Uçurum deniz kenarında olduğundan düşüş suda biter.
  becauseSmall: "{species}: akıntıya direnemeyecek kadar küçük."
  effect:
    none: Bir şey olmaz.
    onlyDamage: Aynı Eido’da sert bir darbe.
    airDrift: Rüzgâra kapılır ve havada sürüklenir.
    seaDrift: Akıntıya kapılır ve denizde sürüklenir.
    boatDrift: Tekne sürüklenmeye başlar.
    fallSeaward: Denize doğru bir Eido düşer.
    fallInWater: Suya düşer.
    thrownDown: Aynı Eido’da yere çakılır.
    drowning: Boğulmaya başlar.
    mountControl: Binek ürker ve kontrol edilmesi gerekir.
    boatLost: Tekne kaybedilir.
    cartBroken: Araba kırılır.
  damage: Hasar tablosu
  houseDamage: Hasar tablosu (ev kuralı)
  thisCase: Bu durum
  harm:
    unhurt: Zarar yok
    shock: Şok
    light: Hafif yara
    serious: Ağır yara
    mortal: Ölümcül yara
    death: Anında ölüm
  converts: Üç hafif yara bir ağır yara eder.
  immobile: "{name} hareket edemeyecek kadar ağır yaralı."
  inShock: "{name} şokta ve bu tur hareket edemez."
  inLar: Lar’da olay atışı yapılmaz ve bir hafif yara iyileşir.
  dies: "{name} ölür"
  spared: GM canını bağışlar
  where: "{name} şimdi ne tür bir Eido’da?"
  now: "{way} devam ediyor"
  nowIn: "{way} devam ediyor · {eido}"
  ride: { damaged: "{name} kırıldı", lost: "{name} kaybedildi" }
  howToGoOn: Yolculuk nasıl sürecek?
  goOnFoot: Yaya devam et
  rideDraught: Koşum hayvanına bin
  ridersRoll: "Binek kontrolü: binici"
  gmsRoll: "Binek kontrolü: GM"
  inControl: Kontrol korunur
  mountLost: Binek kaybedilir
  shockedRider: Şoktaki binici, zar atmadan bineğini kaybeder.
  driftBy:
    air: Havada sürüklenme
    sea: Denizde sürüklenme
  drift:
    setDownHighest: En yüksek numaralı komşu Eido’ya zarar görmeden iner. Orası denizse sürüklenme denizde sürer.
    setDownLowest: En düşük numaralı komşu Eido’ya zarar görmeden iner. Orası denizse sürüklenme denizde sürer.
    blownHighest: En yüksek numaralı komşu Eido’ya savrulur ve sürüklenmeye devam eder.
    blownLowest: En düşük numaralı komşu Eido’ya savrulur ve sürüklenmeye devam eder.
    drops: Rüzgâr diner. Kara üstünde bu, −1 ile hasar demektir. Deniz üstünde zarar vermez ve sürüklenme denizde sürer.
    control: Kontrolü geri alma fırsatı. Oestrimio ya da xente cativa için bunun şartı bir teknedir.
    stays: Aynı Eido’da sürüklenmeye devam eder.
    carried: En düşük numaralı komşu Eido’ya taşınır. Sakin kıyıdan karaya çıkış güvenlidir.
    unknown: Tirada’da bu sonuç yok, bu yüzden GM karar verir.
  tooSmall: "{species}: teknesi olmadığından yalnızca olduğu yerde kalır."
  gmRules: Sürüklenme neye yol açıyor?
  ruling:
    stays: Aynı Eido’da sürüklenmeye devam eder
    moves: Başka bir Eido’ya taşınır
    ends: Sürüklenme burada biter
  oneTurnLeft: Bir sonraki turu boyunca dayanır, kurtarılmazsa sonra ölür.
  lastTurn: "{name} boğuluyor; kurtarılmazsa bu turun sonunda ölür."
  aRescue: kurtarma
  rescues: "{name}, {rescuer} tarafından kurtarılır"
  rescued: "{name} kurtarılır"
  safe:
    boat: Aynı yerde, bir teknede
    swimming: Aynı yerde, yüzüyor
    foot: Karada
  impossible: "“{way}” bu tür bir Eido’da mümkün değil: {eido}. Kâğıtta ikisinden birini değiştir."
  notTraveller: "{name} bir yolcu değil. Yalnızca yolcular tur oynar ve kaza geçirir."
  isDead: "{name} öldü."
  unfinished: "{name} için son tur ya da kaza bitmedi. Önce onun kartını yanıtla."
  waitsForGM: "{name} için son tur ya da kaza GM’i bekliyor."
  drowningOver: "Bu boğulma sona erdi."
  movedOn: "{name} bu karttan sonra yoluna devam etti."
  shockRenewed: "{name} yeniden şoka girdi; şok bir tur daha sürer."
  wrongMount: "{animal}: bu binek bu tür bir Eido’da gidemez: {eido}. Kâğıtta Eido’yu ya da yolculuk biçimini değiştir."
  dryLand: "{name} karada boğulamaz."
rows:
  notWhole: "Satır {row}: toplam, −{limit} ile {limit} arasında bir tam sayı olmalı ya da açık uç için boş kalmalı."
  noResult: "{row}. satırın sonucu yok."
  backwards: "{row}. satırın başlangıcı bitişinden büyük."
  gap: "{total} toplamını hiçbir satır kapsamıyor."
  overlap: "{total} toplamını iki satır kapsıyor."
welcome:
  about:
    eidos: Yaya, binekle, arabayla ya da tekneyle yolculuklar ve kazaları. Yolcuları her kural setine katılabilir.
