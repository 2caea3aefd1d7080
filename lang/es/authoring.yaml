homebrew:
  nearest: "{problem} ¿Querías decir «{name}»?"
editor:
  partOn: Este movimiento lo tiene
  field:
    orFewer: O menos
    heading: Apartado en la ficha
