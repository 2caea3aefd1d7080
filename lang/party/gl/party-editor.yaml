editor:
  effect:
    clock: Avanzar un reloxo
  field:
    clock: Reloxo
    ticks: "Segmentos (baleiro: 1)"
    position: Hai alguén en
    members: Polo menos tantos
    pace: O ritmo do grupo é
