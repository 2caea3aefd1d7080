enricher:
  difficulty: zorluk {difficulty}
  hiddenAt: gizli zorluk {difficulty}
  hidden: gizli zorluk
  against: "karşı beceri: {skill}"
  combat: çatışmada
  askFor: "Bu atışı iste: {name}"
  askWho: Seçili karakterlerden, yoksa tüm gruptan ister
  broken: Bozuk atış bağlantısı. {reason}
  tellGM: Nedenini GM görebilir.
  empty: Bir beceri ya da hamle belirtmiyor.
  badOption: "“{word}” seçeneklerinden biri değil: {options}"
  twice: “{option}” iki kez verilmiş.
  whoRolls: Bu atışı yapacak tek bir token seç.
  noOpponent: Bu karşılıklı bir atış. Önce rakibi hedef al.
effectLists:
  name: "Beceri atışları: kritik ve başarısızlık etkileri"
  open: Etkileri düzenle
  hint: Kritikte oyuncunun, başarısızlıkta GM’nin seçebilecekleri.
  intro: Yapılmış atışlar kendi listelerini korur. Yazdıklarını herkes, dili ne olursa olsun, yazdığın gibi okur.
  list:
    critical: Kritik
    combat: Çatışmada kritik
    failure: Başarısızlık
  entry: "{list}, etki {number}"
  does: kartın yaptığı
  deed:
    none: Yalnızca anlatı
    companion: Bir yoldaş geçer
    extraDamage: Saldırıya +1d6
    fail: Başarısız kalır
    retry: Yeniden denenir
    pass: Geçer sayılır
    passHurt: Geçer, 1d6 hasar
  add: Etki ekle
  remove: Kaldır
  restore: Varsayılanlara dön
  save: Kaydet
  empty: “{list}” için en az bir etki gerekir.
  blank: “{list}” listesindeki {number}. etki boş. Bir şey yaz ya da kaldır.
  twice: “{list}” listesinde “{words}” iki kez var.
