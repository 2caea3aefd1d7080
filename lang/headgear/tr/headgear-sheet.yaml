sheet:
  headgearLabel: Başlık
  headgear:
    none: Yok
    hood: Kukuleta
    helm: Kapalı miğfer
