sheet:
  headgearLabel: Headgear
  headgear:
    none: None
    hood: Hood
    helm: Closed helm
