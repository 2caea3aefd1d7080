editor:
  field:
    headgear: The roller wears
