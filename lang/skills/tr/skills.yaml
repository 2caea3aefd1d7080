skills:
  name: Beceri atışları
  resource-endurance: Dayanıklılık
  resource-will: İrade
  resource-drive: Güdü
  resource-experience: Deneyim
  resource-earned: Kazanılan beceri puanı
  group-physical: Bedensel
  group-mental: Zihinsel
  group-social: Sosyal
  athletics: { name: Atletizm }
  awareness: { name: Farkındalık }
  melee: { name: Yakın dövüş }
  shoot: { name: Atıcılık }
  stealth: { name: Gizlilik }
  survival: { name: Hayatta kalma }
  vehicles: { name: Taşıtlar }
  art: { name: Sanat }
  business: { name: Ticaret }
  education: { name: Eğitim }
  lore: { name: Kadim bilgi }
  medicine: { name: Tıp }
  science: { name: Bilim }
  technology: { name: Teknoloji }
  charm: { name: Cazibe }
  conviction: { name: Kararlılık }
  empathy: { name: Empati }
  highSociety: { name: Sosyete }
  rhetoric: { name: Hitabet }
  streetwise: { name: Sokak bilgisi }
  taunt: { name: Kışkırtma }
  drive:
    name: Güdüne başvur
    trigger: Her oyun gecesinde bir kez, seni harekete geçiren şey 1d6 İrade yeniler.
  advance:
    name: Beceri puanı kazan
    trigger: Bir beceri puanı karşılığında beş deneyim kutusu silinir.
  rest:
    name: Dinlenme
    trigger: Dayanıklılık, İrade ve Güdü yenilenir.
  restAll:
    name: Herkes dinlensin
    trigger: Herkesin Dayanıklılığı, İradesi ve Güdüsü yenilenir.
welcome:
  about:
    skills: Bir zorluğa karşı 2d6 artı bir beceri. Başarısızlığı tersine çevirmek için İrade harca.
