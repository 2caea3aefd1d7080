homebrew:
  at: "{place}: {problem}"
  line: satır {line}
  expected: "Beklenen: {what}. Bulunan: {got}."
  json: "Bu geçerli bir JSON değil. Beklenen: {what}. Bulunan: {got}."
  laxJson: "{problem} JSON’da yorum olmaz; kapanış ayracından önce virgül de olmaz."
  yaml: Bu geçerli bir YAML değil ({detail}). Girintide boşluk kullanın, iki nokta içeren metni tırnak içine alın.
  noAnchor: Bu takma addan önce “{name}” çapası yok. * ile başlayan metin tırnak içine alınmalıdır.
  plainKey: Alan adı düz metin olmalıdır.
  aliases: YAML takma adları 1 MB'tan fazlasını yineliyor.
  empty: Burada okunacak bir şey yok.
  notText: Bu, UTF-8 ya da UTF-16 metni değil. UTF-8 düz metin olarak kaydedin.
  encoding: Kodlama karışık ya da bilinmiyor. Dosyayı UTF-8 olarak kaydedin.
  codePage: Dosya UTF-8 olmadığı için {page} olarak okundu. Harfler bozuk görünüyorsa UTF-8 olarak kaydedin.
  garbled: "{line}. satırda yanlış kodlamayla kaydedildiği için bozulmuş harfler var."
  tooLarge: 2 MB sınırı aşıldı. Daha küçük dosyalara bölün.
  tooMany: "{count} hamle ve büyü var, sınır ise {limit}. Daha küçük dosyalara bölün."
  tooDeep: İç içe {limit} düzeyden fazlası var.
  holdsItself: Bu kendini içeriyor, bu yüzden hiç bitmez.
  newer: Bu, daha yeni bir Tirada'nın {format} numaralı biçiminde. Bu sürüm {known} numaralı biçimi okur. Sistemi güncelleyin.
  reserved: “{id}” ayrılmıştır, ad olarak kullanılamaz.
  unknownField: Burada “{key}” diye bir alan yok. Yazımını ve girintisini denetleyin.
  twice: “{id}” iki kez geçiyor.
  firstBand: İlk aralık en düşük olandır ve alt sınırı yoktur. Aralıkları düşükten yükseğe sıralayın.
  bandOrder: "Aralıkların sırası bozuk: {from} ile başlayan, {below} ile başlayandan sonra geliyor. Düşükten yükseğe sıralayın."
  pickTooLarge: Yalnızca {size} seçenekli bir listeden {count} tane seçiliyor.
  unknownOption: “{id}” diye bir seçenek yok. Ona bir metin verin ya da seçeneklere ekleyin.
  cycle: “{id}” seçeneği yine kendine çıkıyor, bu yüzden seçimler hiç bitmez.
  eachInEach: Grubun her üyesine uygulanan bir etki, aynı türden bir başkasına yol açamaz.
  unfolds: Bu seçimler {limit} adımdan fazlasına açılıyor.
  unknownMove: “{id}” hamlesi burada olmayan bir kural setine ait. Önce onu ekleyin.
  noText: "{id} için şunların metni yok: {slots}."
  undeclared: "“{id}” tanımlanmamış; buraya gelebilecek başka bir şey de tanımlanmamış."
  unknownEffect: "“{type}” türünde kayıtlı bir etki yok. Onu ekleyen modülü açın."
  unknownFeature: "“{id}” adında bir özellik yok. Onu ekleyen modülü açın. Beklenen: {known}."
  featureNeeds: "“{id}” özelliği için “{field}” alanı gerekir."
  noBreak: Bu satırda YAML için düz boşluk gereken yerde bölünmez boşluk var. Dosyadakileri düz boşlukla değiştirin.
  unusedText: "{id} hiç gösterilmeyen metin içeriyor: {slots}."
  noRuleset: "{id}, burada olmayan “{ruleset}” kural seti için yazılmış."
  kind:
    nothing: hiçbir şey
    string: metin
    number: tam sayı
    share: −1 ile 1 arasında bir sayı
    boolean: true ya da false
    array: liste
    object: alan kümesi
    value: bir değer
    quoted: düz çift tırnak içinde metin
    end: dosyanın sonu
    oneOf: "şunlardan biri: {values}"
    atLeast: en az {limit} olan bir sayı
    atMost: en çok {limit} olan bir sayı
    lengthAtLeast: en az {limit} uzunluk
    lengthAtMost: en çok {limit} uzunluk
    id: harf, rakam, - ve _ içeren, ayrılmış sözcük olmayan bir kimlik
    prefixed: “{id}.” ile başlayan bir kimlik
    dice: 2d6 gibi bir zar
    item: Foundry'den dışa aktarılmış bir öğe
    homebrew: hamleler, büyüler ya da bir kural seti
  peer:
    skipped: Atlandı. Bu kaynaktan “{type}” türündeki öğeler içe aktarılamaz.
    repeated: Bu adda birden çok hamle var. Hepsi korundu.
    fields: "Aktarılmadı: {fields}."
    formula: “{formula}” formülü aktarılamadı, bu yüzden hamle 2d6 atar.
    typed: Atıştan önce bir sayı istiyordu. Bunu atış penceresine değiştirici olarak girin.
    ask: "Herhangi bir nitelikle atılıyor ama dosya bunları saymıyor. Artık şunları sunuyor: {attributes}."
    limits: Bir pbta dünyası sonuç aralıklarını değiştirebilir ve öğeler bunu belirtmez. 6−, 7–9 ve 10+ varsayıldı.
    critical: Kritik sonucunun 12'de başladığı varsayıldı.
    dice: 6−, 7–9 ve 10+ aralıklarına karşı {dice} atıyor. Uygun olup olmadığına bakın.
    band: “{band}” sonucunun burada bir aralığı yok. Metni açıklamada.
    noRoll: Sonuçları var ama atışı yok. Metinleri açıklamada.
    noResults: Atılıyor ama sonuçları için metni yok.
    noCount: Listesinden kaç tane seçileceği yazmıyor, bu yüzden liste metin olarak kaldı.
    count: "{count} tane seçilmesini söylüyor ama listesinde {size} tane var."
    inline: Satır içi atışları ve bağlantıları artık düz metin.
    media: Görselleri, betikleri ya da diğer gömülü içerikleri atlandı.
    icons: Simgeler içe aktarılmaz. Hamleler Tirada'nın simgelerini alır.
