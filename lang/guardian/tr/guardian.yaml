guardian:
  clock-investigation: Soruşturma
  name: Guardián hamleleri
  attribute-str: Güç
  attribute-dex: Çeviklik
  attribute-con: Dayanıklılık
  attribute-int: Zekâ
  attribute-wis: Bilgelik
  attribute-cha: Karizma
  short-str: Güç
  short-dex: Çev
  short-con: Day
  short-int: Zek
  short-wis: Bil
  short-cha: Kar
  resource-hp: Sağlık
  state-fatigued: Yorgun
  state-exhausted: Bitkin
  state-paralysed: Donakalmış
  state-incapacitated: Âciz
  state-unconscious: Baygın
  state-dead: Ölü
  domain-ember: Kor
  domain-tide: Gelgit
  domain-veil: Perde
  domain-root: Kök
  list-soft: Hafif hamle
  list-soft-near: Bir şey yaklaşıyor
  list-soft-appears: Bir şey kendini gösteriyor
  list-soft-elsewhere: Başka bir yerde, belki gizlice, bir şey kıpırdıyor
  list-soft-slips: Elindekini düşürüyor
  list-soft-position: Kendini daha kötü bir yerde buluyor
  list-hard: Sert hamle
  list-hard-sprung: Bir alarm, bir tuzak ya da ansızın bir saldırı
  list-hard-clumsy: Bir sakarlıkla eşyasını yitiriyor ya da kırıyor
  fight:
    name: Dövüş
    trigger: Bir ya da birkaç düşmana karşı koyarsın.
    band-critical: Kusursuz bir darbe. Silahının hasarını verir, bütün kazançları alırsın.
    band-success: Silahının hasarını verirsin, üstünlük sendedir.
    band-partial: Silahının hasarını verirsin ama bir şey ters gider.
    band-miss: Kimse yardım etmezse ağır bir bedel ödersin. Sahne başka bir oyuncuya geçer.
    option-push: +1 hasar; onu geri püskürtürsün
    option-precise: "Tam nişan aldığın yere vurursun: bir açık, bir el, bir nesne"
    option-position: Dengeni korursun
    option-unharmed: Yara almadan çıkarsın
    option-close: Yakın kal
    option-away: Uzaklaş
    option-grab: Bir şeye tutun
  explore:
    name: Keşfet
    trigger: Grup bilinmeyene dalar ya da bilinmeyen grubun peşine düşer. Biriniz herkes adına atar.
    setup: Tehlike nerede?
    setup-unknown: Kimse bilmiyor
    setup-ahead: Tehlike önde
    setup-behind: Tehlike arkada
    reason-vanguard: Öncüde en az iki kişi
    reason-rearguard: Artçıda en az iki kişi
    reason-slow: Yavaş tempo
    reason-running: Koşarak
    reason-hood: "Kukuletalı: avantaj yok"
    reason-helm: Kapalı miğfer
    band-success: Mekânı ve orada bulduğunuz ilginç şeyi birlikte anlatın.
    band-partial: Mekânı ve bulduğunuz ilginç şeyi birlikte anlatın. Orada yalnız değilsiniz.
    band-miss: Doğruca belanın içine yürüdünüz.
    note-danger: Grubun yüzleşebileceği ya da kaçabileceği bir tehlike göster
    note-ambush: Mekânı ve içindeki tuzağı, alarmı ya da pusuyu anlat
  chase:
    name: Kovalamaca
    trigger: Birinin peşinden koşar ya da ondan kaçarsın.
    setup: Kaçıyor musun, kovalıyor musun?
    setup-flee: Kaçıyorum
    setup-pursue: Kovalıyorum
    band-success: Kovalamaca lehine biter.
    band-partial: İki taraf da pes etmez, sen yorulursun.
    band-miss: Kovalamaca aleyhine biter, üstelik yorulursun.
    option-giveUp: Vazgeç
    option-again: Dayanıklılık ile ikinci bir çaba göster. Sonucu seni yine yorabilir
    note-escaped: İzini kaybettirirsin.
    note-caughtUp: Birine yetişirsin. Onu yakala ya da üstün konumdan saldır.
    note-caught: Seni yakalarlar.
    note-lost: Elinden kaçarlar.
  intervene:
    name: Araya gir
    trigger: Birine yardım etmek, onu korumak ya da engellemek için elinle ya da sözünle araya girersin.
    band-success: İstediğin gibi olur, kimse bedel ödemez.
    band-partial: Onun başına gelecek olan senin başına gelir.
    band-miss: Sen de işe bulaşır, bedeli onunla birlikte ödersin.
  cast:
    name: Büyü yap
    trigger: Ezberindeki bir büyüyü çağırırsın.
    reason-unmastered: Ustalaşılmadı
    band-success: Büyü her zamankinden güçlü işler ve aklında kalır.
    band-partial: Büyü işler. Aklında tutmazsan unutursun.
    band-miss: Büyü söner ve aklından uçup gider.
    option-keep: Büyüyü aklında tutarsın
    option-greater: Daha büyük etki
    option-damage: Daha çok hasar
    option-duration: Daha uzun sürer
    option-targets: Daha çok hedef
  standFirm:
    name: Sağlam dur
    trigger: Bir şey bedenini ya da cesaretini kırmak üzeredir. Her durumun aleyhine sayılır.
    band-success: Dayanırsın.
    band-partial: Küçük bir bedelle dayanırsın.
    band-miss: Bu kadarı fazla. Büyük bir bedel ödersin.
    option-damaged: Değer verdiğin bir şey hasar görür
    option-reckless: Tabanları yağlar ya da körlemesine saldırırsın
    option-stumble: Ayaktaysan sendeler, bir şeye tutunmak zorunda kalırsın
    option-overcome: Yorgunluğa ya da korkuya yenilirsin
    option-exhausted: Yorgunluktan Bitkin
    option-paralysed: Korkudan Donakalmış
    option-grave: Daha önce başına gelmemiş, daha kötü bir şey
    option-incapacitated: Âciz
    option-unconscious: Baygın
    option-dead: Ölü
  deduce:
    name: Çıkarım yap
    trigger: İpuçlarından bir anlam çıkarmaya çalışırsın.
    band-success: GM’ye iki soru sor.
    band-partial: GM’ye bir soru sor; ardından GM hafif bir hamle yapar.
    band-miss: Parçalar yerine oturmaz, GM sert bir hamle yapar.
    option-how: Bunu ne çözer?
    option-when: Tam olarak ne zaman oldu?
    option-where: Hangi yöne gitmeliyiz?
    option-why: Bunun ardında ne yatıyor?
    option-what: Karşımızdaki ne?
    option-who: Bu işte kimin parmağı var?
  uncertain:
    name: Belirsiz eylem
    trigger: Sonunu kimsenin kestiremediği bir işe kalkışırsın.
    band-success: Hiçbir bedel ödemeden başarırsın.
    band-partial: İş bıçak sırtında.
    band-miss: Başaramazsın, GM sert bir hamle yapar.
    option-cost: Bir bedelle başar. GM sert bir hamle yapar
    option-again: Yarı yolda kal ve ikinci bir çaba göster. GM hafif bir hamle yapar
  unconscious:
    name: Baygın
    trigger: Yaraların seni yere serer. Bu atışa hiçbir şey eklenmez.
    band-success: Durumun iyi, zamanla kendine geleceksin.
    band-partial: Canın çekiliyor, hemen yardım gerek.
    band-miss: Ölümün eşiğindesin.
    option-survive: Hayatta kalıyorum
    option-die: Ölüyorum
    note-wake: Kendine gel
    note-firstAid: İlk yardımı kim yapıyor?
    note-stable: İlk yardım işe yarar.
    note-survive: Nasıl kurtulduğunu masaya anlat.
    note-die: Yeni bir karakter yarat ya da GM’den oynayacağın dost bir NPC iste.
  risk:
    name: Riskli eylem
    trigger: Pekâlâ ters tepebilecek bir şey yaparsın.
    band-success: Her şey yolunda gider.
    band-partial: İşe yarar ama kimse yardım etmezse ardından bela gelir. Sahne başkasına geçer.
    band-miss: Ters teper; nasıl olduğunu GM söyler.
    option-obstacle: Sıra bir düşmana ya da engele geçer
    option-separated: Sen, bir yoldaşın ya da bir dostun yakalanır veya ayrı düşer
    option-harmed: Sen ya da taşıdığın bir şey zarar görür
    option-worse: Engel büyür ya da başka düşmanlar çıkagelir
  negotiate:
    name: Pazarlık et
    trigger: Bir anlaşmaya varmaya çalışırsın.
    band-success: Anlaşma adildir, sözlerinde de samimidirler.
    band-partial: Anlaşma yakındır ama pürüzsüz değildir.
    band-miss: Seni oyalıyorlarmış. Anlaşma olmaz, GM sert bir hamle yapar.
    option-catch: Sonradan ortaya çıkacak bir bit yeniğiyle anlaş
    option-again: Sinirler gerilir. İkinci bir çaba göster
    note-catch: Bu anlaşmada bir bit yeniği var. Zamanı gelince açıkla
  tire:
    name: Yorul
    trigger: Zorlanmak iz bırakır. İlkinden sonraki her Yorgun, Sağlam dur gerektirir.
  rest:
    name: Uzun dinlenme
    trigger: Doyasıya uyur, okuduğun büyülerle uyanırsın.
    note-recover: Yorgun ve Bitkin durumlarını kaldır
  restAll:
    name: Herkese uzun dinlenme
    trigger: Grup doyasıya uyur, herkes okuduğu büyülerle uyanır.
    note-recover: Yorgun ve Bitkin durumlarını kaldır
# Stored cards name the clock by this key.
clock:
  investigation: Soruşturma
welcome:
  about:
    guardian: 2d10 ile tehlikeli seferler; büyüler, biriken yorgunluk ve araya giren müttefikler.
