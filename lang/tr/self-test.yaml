selfTest:
  data: Veriler ve derlemeler
  play: Oyundaki kartlar
  sheets: Kâğıtlar
  models: Her aktör, eşya ve kart türünün veri modeli var
  packs: Derlemelerdeki her belge geçerli
  melee: Yakın Dövüş bir seçim alır, bağlantısız tek bir piyona hasar verir ve geri alınır
  chain: Bir Guardián kovalamacası yeni atışlar ister, durumlar bırakır ve geri alınır
  will: İrade bir başarı satın alır, geri alınca iade edilir
  request: İstenen atış kendi kartında yanıtlanır
  accident: Bir kaza tekneyi sürükler, sonraki turda tekne kaybolur
  harm: Doğrudan hasar, zırh düşülerek uygulanır
  table: Bir tablodan çekilen sonuç sohbete gelir
  actors: Her tür aktörün kâğıdı açılır
  items: Her tür eşyanın kâğıdı açılır
  activeGmOnly: Öz sınamayı yalnızca etkin GM çalıştırabilir.
  name: Öz sınama
  open: Öz sınamayı aç
  hint: Tirada'nın bu Foundry'de çalıştığını denetler ve hata bildirimi için bir rapor verir.
  about: Öz sınama, kendi aktörleriyle yaklaşık bir dakika Tirada oynar, sonra onları kaldırır. Tek sekmede, kimse zar atmazken çalıştır. Küçük bir dosya kaydeder ve bilerek birkaç hata bildirimi çıkarır.
  run: Çalıştır
  copy: Raporu kopyala
  copied: Rapor kopyalandı.
  report: Rapor
  summary: "Geçen: {passed}. Kalan: {failed}. Çalıştırılmayan: {skipped}."
  noCanvas: Tuval gerekir, ama kapalı.
  alone: Çevrim içi başka bir kullanıcı gerekir.
  interface: Foundry'nin arayüzü
  assumptions: Foundry hakkındaki varsayımlar
  buttons: Kâğıt, pencere ve kartın düğmeleri hedeflenen piyona hasar verir
  statuses: Durumun piyonda simgesi olur, 0'a inen canavar yenilmiş sayılır
  effects: Etkin bir etkinin bonusu etkiyle birlikte gider
  popout: Ayrı penceredeki kart, aktörünü ve kendi değişikliklerini izler
  tableSheet: Hasar tablosunun kâğıdı dünyanın satırlarını gösterir
  journalLink: Günlükteki bağlantı seçili piyon için zar atar
  importAndExport: Bir hamle dosyadan içe, sonra yeniden dışa aktarılır
  socket: Başka bir istemci soket iletisini alır ve göndereni bilir
  probes: Kaynakların sustuğu yerde Foundry ne yapıyor
  server: Sunucu en son kimin yazdığını söyler ve bu sekmeyle uyuşur
  storedLink: Tablodan çekilen gizli bağlantı zorluğunu saklamaz
