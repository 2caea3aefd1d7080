editor:
  effect:
    clock: Saati ilerlet
  field:
    clock: Saat
    ticks: Dilim (boşsa 1)
    position: Birinin bulunduğu konum
    members: En az şu kadar kişi
    pace: Grubun temposu
