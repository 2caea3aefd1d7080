editor:
  effect:
    clock: Avanzar un reloj
  field:
    clock: Reloj
    ticks: "Segmentos (vacío: 1)"
    position: Hay alguien en
    members: Al menos tantos
    pace: El ritmo del grupo es
