sheet:
  headgearLabel: Na cabeza
  headgear:
    none: Non
    hood: Carapucha
    helm: Helmo pechado
