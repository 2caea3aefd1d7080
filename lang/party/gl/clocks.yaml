dialog:
  noParty: Non hai grupo, así que non se coñecen as posicións nin o ritmo. A tarxeta ofrecerá crear un.
clock:
  unnamed: Reloxo
  full: O reloxo «{name}» completouse.
  noParty: Non había grupo, así que non avanzou ningún reloxo.
  makeParty: Crear un grupo
  tick: Avanzar o reloxo
