editor:
  field:
    headgear: Quien tira lleva
