editor:
  field:
    headgear: Atanın taktığı
