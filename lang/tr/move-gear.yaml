moveGear:
  moved: "{item} taşındı: {giver} → {taker}."
  notYours: "{item} yerinde kalıyor, çünkü bulunduğu kâğıt senin değil. Taşımasını GM'den iste."
  failed: "{item} taşınamadı ({giver} → {taker}). {reason}"
  contested: Aynı anda başka biri de {giver} kâğıdından {item} aldı. {taker} kâğıdındaki adedi kontrol et.
