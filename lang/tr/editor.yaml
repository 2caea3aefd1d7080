editor:
  title: Hamle düzenleyici
  edit: Hamleyi düzenle
  editCopy: Bir kopyasını düzenle
  save: Kaydet
  discard: Değişiklikleri at
  askDiscard: Bu hamlede kaydedilmemiş değişiklikler var. Düzenleyici kapatılıp bunlar atılsın mı?
  overwrite: Benimkini kaydet
  askOverwrite: Sen düzenlerken bu hamle başka bir yerde değiştirildi. O sürümün yerine seninki yazılsın mı?
  created: “{name}” artık Eşyalar dizininde.
  status:
    saved: Kaydedilmemiş değişiklik yok.
    unsaved: Henüz kaydedilmedi. Sohbetteki kartlar değişmeyecek.
    copy: Kaydedince yeni bir hamle oluşur. Aslı olduğu gibi kalır.
    blocked: Kaydetmek için sorunları gider.
  holders:
    title: "Şunlarda bu hamlenin başka bir sürümü var:"
    token: "{name} ({scene} sahnesindeki piyon)"
    update: Onlara bu sürümü ver
    done: "Güncellendi: {names}."
  problems: Kaydetmeden önce
  problem:
    gone: Bu kaldırıldı. Başkasını seç ya da boş bırak.
    blank: Burayı doldur.
    number: Bu bir sayı değil.
    json: Bu geçerli bir JSON değil.
    noAlly: Hamlede bir dost yok. Atış bölümünde “Bir dost için yapılır” alanını seç.
  preview: Önizleme
  tryIt: Denemek için kartların düğmelerine bas. Masada hiçbir şey değişmez.
  modifier: Değiştirici
  sample:
    hero: Kahraman
    foe: Düşman
  language: Metnin dili
  otherLanguages: Bir dilde metin yoksa başka bir dildeki gösterilir.
  shippedText: Aslının metni çevrili kalır. Bir satırı değiştirirsen orada herkes senin sözlerini okur.
  name: Ad
  trigger: Ne zaman yapılır
  description: Hamlenin söylediği diğer her şey
  section:
    roll: Atış
    bands: Sonuçlar
    happens: Ne olur
    options: Her seçenek ne yapar
    always: Sonuç ne olursa olsun
    setup: Atıştan önce bir soru
    reasons: Avantaj ya da dezavantaj nedenleri
  rolled: Zar atılır
  ownDice: Kendi zarları ve sonuçları
  more: Daha fazla
  moreRoll: Atışla ilgili daha fazlası
  approach: "{attribute} ile yaklaşım"
  bandText: Kartta yazan
  bandName: Sonuç (tek sözcük)
  neverRolled: bu zarlarla gelmez
  addBand: Daha yüksek bir sonuç ekle
  addRare: "Sonuç ekle: {band}"
  pick: Bir seçim
  addPick: Seçim ekle
  option: Seçenek {number}
  newOption: Yeni seçenek
  reuseOption: Var olan bir seçeneği kullan
  unlisted: Bu seçenek hiçbir seçimde sunulmuyor.
  unnamed: "(henüz metin yok)"
  addEffect: Etki ekle
  moduleOff: Bu etkiyi ekleyen modül etkin değil. Etki olduğu gibi korunur.
  addEntry: "Ekle: {what}"
  remove: "Kaldır: {what}"
  raise: "Yukarı taşı: {what}"
  asked: Bir soru sor
  question: Soru
  answer: Yanıt {number}
  addAnswer: Yanıt ekle
  reason: Neden {number}
  addReason: Neden ekle
  effect:
    deal: Hasar ver
    suffer: Hasar al
    resource: Kaynak kazan ya da harca
    state: Durum kazan
    clear: Durumları kaldır
    carry: Sonraki bir atışa bonus
    prompt: Not göster
    boost: Verilen hasarı değiştir
    move: Başka bir hamle iste
    offer: Fazladan bir şey sun
    gmMove: GM bir hamle yapar
    item: Eşyayı ya da büyüyü değiştir
    each: Her grup üyesi için
    hold: Bir dost araya girmezse
    secondEffort: İkinci çaba
    improve: Nitelik artır
    custom: Bir modülün etkisi
  field:
    ruleset: Kural seti
    adds: Eklenir (atan birini seçer)
    subtracts: Çıkarılır
    bonus: Bonus
    uses: Neyle yapılır
    ally: Bir dost için yapılır
    startedBy: Kim başlatabilir
    approaches: Her nitelik, kendi metni olan bir yaklaşımdır
    minusStates: Her durumun her düzeyi için −1
    bare: Hiçbir değiştirici almaz
    dice: Zarlar
    from: En düşük toplam
    count: Kaç tane
    pickedBy: Kim seçer
    any: Seçeneklerin koşullarını yok say
    reveals: Bir şeyi açığa çıkarır, yalnızca GM geri alabilir
    once: Her karakter için yalnızca bir kez
    when: Yalnızca şu durumda
    ifAttribute: Atışa eklenen
    given: Verilen yanıt
    picked: Şu seçildi
    unpicked: Şu seçilmedi
    dealt: Hasar (boşsa atanınki)
    suffered: Hasar (boşsa düşmanınki)
    extra: Ek hasar
    pierce: Zırhı yok sayar
    mode: Avantaj ya da dezavantaj
    resource: Kaynak
    by: Değişim (+ ya da −)
    cost: Tamamı ödenmeli
    gained: At ve kazan
    set: Şuna ayarla
    atLeast: En az şuna çıkar
    share: Üst sınırın oranı (0,5 yarısıdır)
    to: Kime
    state: Durum
    states: Durumlar
    note: Metin
    offered: Hangi atış olduğunu oyuncu seçer
    remind: Yapılana dek GM’e hatırlat
    move: Hamle
    madeBy: Kim yapar
    after: Sonucuna göre
    then: Ardından olan
    list: Şu listeden
    change: Ne değişir
    answer: Dostun hamlesi
    falls: Dostun sonucuna göre kimin başına gelir
    attribute: Nitelik
    upTo: En çok
    kind: Etkinin kimliği
    data: Verisi (JSON)
    usual: Olağan yanıt
    suggests: Önerdiği
  choice:
    anyRuleset: Atanınki
    original: Aslınınki
    roller: Atan
    self: Atan
    ally: Bir dost
    helper: Dost
    player: Oyuncu
    gm: GM
    same: Öncekiyle aynı
    mustAnswer: "Yok: her zaman sor"
    normal: Normal
    advantage: Avantaj
    disadvantage: Dezavantaj
    noAdvantage: Avantaj yok
    openly: Açıkça
    secretly: Gizlice
    spend: Silahı tüket
    restock: Cephaneyi yenile
    wear: Bir eşyaya zarar ver
    melee: Yakın dövüş silahı
    ranged: Menzilli silah
    weapon: Herhangi bir silah
    plain: Evet
    bond: Evet, Bağ eklenerek
