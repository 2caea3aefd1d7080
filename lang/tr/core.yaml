band: { failure: Başarısızlık, miss: Başarısızlık, partial: Kısmi başarı, success: Başarı, critical: Kritik }
mode: { normal: Normal, advantage: Avantaj, disadvantage: Dezavantaj }
rollMode: { publicroll: Herkes, gmroll: Ben ve GM, blindroll: Yalnızca GM (kör), selfroll: Yalnızca ben }
way: { full: Tam, half: Yarım, pierce: Zırhı yok say, heal: İyileştir, none: Hasar yok }
roll:
  situation: Durum
  tablesCall: Masanın kararı
  die: "d{sides}: {face}"
  dieDropped: "d{sides}: {face}, sayılmadı"
dialog:
  attribute: Nitelik
  weapon: Silah
  noWeapon: Silahsız
  ally: Dost
  mode: Durumun etkisi
  rollWith: Atış biçimi
  asSuggested: Önerildiği gibi
  suggested: "Öneri: {mode}"
  spell: Büyü
  damageMode: Hasar atışı
  bonus: Bu atış için bonus
  reason: Neden
  rollMode: Kim görür
  odds: Olasılıklar
  damage: "Hasar: {formula}"
  targets: "Hedef: {names}"
  noTarget: Henüz hedef yok. Kartta ekleyebilirsin.
  roll: Zar at
  allow: İzin ver ve at
  askGM: GM’ye sor ve at
  skip: Bu pencereyi atlamak için Shift ile tıkla.
card:
  theCard: kart
  untitled: Hamle
  gm: GM
  with: "{item} ile"
  for: "{name} için"
  from: "{name}: {text}"
  pick: "{count} tane seç"
  pickMore: "{count} tane daha seç"
  improve: Hangi nitelik 1 artsın?
  waiting: "{name} bekleniyor"
  shift: Sonucu değiştir
  shifted: "Sonuç değişti: {from} yerine {to}"
  allow: İzin ver
  forbid: Reddet
  allowed: GM izin veriyor
  forbidden: GM izin vermiyor
  secondEffort: İkinci çaba
  oneRetry: Yalnızca bir ikinci çaba hakkı var.
  done: Tamam
  gmWill: "GM: {text}"
  gmMove: GM hamlesi
  writeMove: Kendi hamlen
  ownMove: Yazdığımı kullan
  fatal: Bu, karakterin hikâyesini bitirir.
  confirmState: "Onayla: {name} artık {state}"
  undo: Geri al
  undoThis: "Geri al: {what}"
  withdraw: Bu kartı geri çek
  withdrawn: Bu kart geri çekildi.
  withdrawnWithLink: Ona yol açan seçimle birlikte geri çekildi.
  notAccepted: Bu atış sayılmaz. {reason}
  pending: "Henüz uygulanmadı: {names}."
  apply: Uygula
  settle: Gizlice sonuçlandır
  showToGM: GM’ye göster
  secret: "Yalnızca GM:"
  hidden: Bu atış gizli.
  newer: Bu kart daha yeni bir Tirada sürümünden. Okumak için sistemi güncelle.
  unreadable: "Bu kart okunamıyor: {cause}"
undo:
  linkedSince: "{name} sonradan aktörüne bağlandığı için token’ın kendi değerleri geri yüklenmedi. Bağı kaldırırsanız bunları kontrol edin."
  roll: Bu, kartın tamamını ve değiştirdiği her şeyi geri alır.
  also: "Şunlar da geri alınır:"
  card: "{name}: {title}"
  keep: Kalsın
link:
  mustRoll: "{name} zar atmalı: {title}"
  calledFor: "{name} zar atmalı"
  roll: "Zar at: {title}"
  rollAs: "{name} atıyor: {title}"
  answered: "{name}, {title}: {result}"
  waive: Atışı geç
  waived: "{title}: atış geçildi"
  nobody: Kimse yardım etmiyor
  anAlly: bir dost ya da GM
  waiting: Bir kart bu atışı bekliyor
  isThis: “{title}” kartının beklediği atış bu mu?
  answer: Evet, o atış
  separate: Hayır, ayrı bir atış
hold:
  open: "{name} bir bedelle karşı karşıya. Kim araya giriyor?"
  averted: Bedel savuşturuldu.
  falls: Bedeli {name} ödüyor
  fallsOnBoth: Bedeli hem {name} hem {other} ödüyor
clock:
  party: Grup
wear:
  which: Hangi eşyan?
  damage: "{item} hasar görür"
  lose: Zaten hasarlı olan {item} kırılır ya da kaybolur
  nothing: Değerli bir şey taşımıyorum
holdup:
  blind: GM bu atışı açıklayana ya da sonuçlandırana dek hiçbir şey olmaz.
  unseen: Bunun için GM gerekli, ama bu kartı göremiyor.
  noGM: Bunun için GM gerekli; bir GM bağlanınca devam eder.
  confirm: GM’nin uygulaması bekleniyor.
damage:
  title: Hasar
  to: "Hasar: {name}"
  change: Hasarı değiştir
  noTarget: Hedef yok. Bir token hedefle, sonra düğmeye bas.
  aim: Hedeflerimi kullan
  aimed: "Hedef: {names}"
attack:
  by: "{attacker} saldırıyor, hedefi {name}"
  "on": "{name} saldırıya uğruyor"
  apply: "Uygula: {name}"
  answers: Saldırıya karşılık ver
  answer: "{name}: {answer}"
  otherFormula: Başka hasar, örneğin 1d8+1
harm:
  attack: Saldırı
  trap: Tuzak
  name: Ad
  start: Tuzak ya da tehlike
block:
  attacksOn: "Saldırılar, hedefi {name}"
  piercing: "{formula}, zırhı yok sayar"
  more: "{count} tane daha"
  each: Tek tek
  undo: Hepsini geri al
  overrides: Düzeltmeler
change:
  by: "{what} {by}"
  now: "{difference} (şimdi {value})"
  armour: zırh {armour}
  unharmed: hasar yok
  out: saf dışı
  none: değişiklik yok
  gained: "{what}"
  cleared: artık {what} değil
  carried: "sonraki bir atış için: {what}"
  item: Bir eşya
  same: değişmedi
  alreadyOut: "{amount} hasar, ama zaten 0’da"
  already: "zaten {what}"
  unhurt: sağlığı zaten tam
  memorise:
    memorised-false: "{item} artık ezberde değil"
  set:
    empty-true: "{item}: mühimmat bitti"
    empty-false: "{item}: mühimmat yenilendi"
    memorised-true: "{item} ezberlendi"
    memorised-false: "{item} unutuldu"
    condition-damaged: "{item} hasar gördü"
    condition-lost: "{item} kırıldı ya da kayboldu"
objection:
  empty: "{item} için mühimmat kalmadı."
  unarmed: "{name} atacak ya da fırlatacak bir şey taşımıyor."
formula:
  blank: Hasar formülü boş. Bir formül gir, örneğin 1d6.
  unreadable: “{formula}” formülünde “{part}” okunamıyor. Zar ve sayı kullan, örneğin 1d8+1.
  tooLarge: “{formula}” formülü çok büyük. Sınır, en çok 1000 yüzlü 100 zardır.
  uncountable: "{formula} için sayılamayacak kadar çok olası atış var."
refusal:
  attribute: “{attribute}” diye bir nitelik yok.
  wrongAttribute: "{move}, {attribute} ile atılmaz."
  bonus: “{value}” bir tam sayı değil.
  cost: "{name} için {need} {resource} gerekli; elinde {have} var."
  weapon: "{name}, “{item}” diye kullanılabilir bir silah taşımıyor."
  noSecondEffort: "{move} için ikinci çaba yok."
  setup: "Zar atmadan önce yanıtla: {question}"
  ownRoll: "{name} kendi atışında araya giremez. Başka biri olmalı."
  noText: Önce kutuya bir şey yaz.
  noAlly: Bu hamleyi kimin için yapıyorsan o karakteri seç ya da hedefle.
  self: Bu hamle kendin için değil, başkası için yapılır.
  noTarget: Önce en az bir token hedefle.
  noAttack: Hasarı belirleyecek bir saldırgan yok. Bir hasar formülü yaz.
  noMove: “{move}” diye bir hamle yok.
  noItem: O hamle ya da eşya artık kâğıdında değil.
  gone: "{name} artık bu dünyada yok."
  closed: O seçim artık açık değil.
  illegal: Bu, seçeneklerden biri değil.
  ambiguous: "Bu seçenek birden çok seçimde var. Birini belirt: {asks}."
  gmOnly: Bunu yalnızca GM yapabilir.
  notYours: Bunu yalnızca {name} karakterinin oyuncusu ya da GM yapabilir.
  undone: Bu zaten geri alındı.
  undoOwn: Yalnızca kendi son kararını geri alabilirsin. GM’ye sor.
  undoRevealed: O karar bir şeyi açığa çıkardı; yalnızca GM geri alabilir.
  undoActedOn: Başkası o karara göre davrandı; yalnızca GM geri alabilir.
  hidden: Senden gizlenen bir kartta işlem yapamazsın.
  noCard: O kart artık sohbette değil.
  unknownCard: “{kind}” diye bir kart türü yok.
  malformed: O komutun biçimi hatalı.
  tooLong: Metin çok uzun. Sınır {most} karakter.
  noReferee: Bu kartın ilerlemesi için bir GM bağlı olmalı.
  noAnswer: GM’nin tarayıcısından yanıt gelmedi. Karta bak, sonra yeniden dene.
  halfDone: Bu kart yarıda kaldı; tamamlanması için GM gerekli.
  write: "{name} değiştirilemedi: {cause}"
  cancelled: "{name} değiştirilemedi: bir modül değişikliği iptal etti ya da değişiklik geçersizdi."
setting:
  ruleset:
    name: Kural seti
    hint: Yeni karakterlerin kullandığı kural seti. Her karakter kâğıdında başkası seçilebilir.
  dice:
    name: "{ruleset}: zarlar"
    hint: Hamlelerinde atılan zarlar. Eşikler zarlara uyar; eski kartlar kendi eşiklerini korur.
  confirmEffects:
    name: Başkalarına etkileri onayla
    hint: Oyuncunun kartı, hedefe hasar vermeden ya da bir dostu etkilemeden önce GM’nin tıklamasını bekler.
