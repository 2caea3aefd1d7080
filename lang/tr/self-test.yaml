selfTest:
  data: Veriler ve derlemeler
  play: Oyundaki kartlar
  sheets: Kâğıtlar
  models: Her aktör, eşya ve kart türünün veri modeli var
  packs: Derlemelerdeki her belge geçerli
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
  importAndExport: Bir hamle dosyadan içe, sonra yeniden dışa aktarılır
  socket: Başka bir istemci soket iletisini alır ve göndereni bilir
  probes: Kaynakların sustuğu yerde Foundry ne yapıyor
  server: Sunucu en son kimin yazdığını söyler ve bu sekmeyle uyuşur
