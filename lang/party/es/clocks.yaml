dialog:
  noParty: No hay grupo, así que no se conocen las posiciones ni el ritmo. La tarjeta ofrecerá crear uno.
clock:
  unnamed: Reloj
  full: El reloj «{name}» se ha completado.
  noParty: No había grupo, así que no avanzó ningún reloj.
  makeParty: Crear un grupo
  tick: Avanzar el reloj
