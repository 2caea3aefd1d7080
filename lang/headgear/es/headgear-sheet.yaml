sheet:
  headgearLabel: En la cabeza
  headgear:
    none: "No"
    hood: Capucha
    helm: Yelmo cerrado
