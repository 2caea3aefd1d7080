editor:
  field:
    headgear: Quen tira leva
