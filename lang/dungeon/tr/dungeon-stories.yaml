selfTest:
  melee: Yakın Dövüş bir seçim alır, bağlantısız tek bir piyona hasar verir ve geri alınır
  harm: Doğrudan hasar, zırh düşülerek uygulanır
  buttons: Kâğıt, pencere ve kartın düğmeleri hedeflenen piyona hasar verir
  statuses: Durumun piyonda simgesi olur, 0'a inen canavar yenilmiş sayılır
  effects: Etkin bir etkinin bonusu etkiyle birlikte gider
  popout: Ayrı penceredeki kart, aktörünü ve kendi değişikliklerini izler
