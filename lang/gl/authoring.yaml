homebrew:
  nearest: "{problem} Querías dicir «{name}»?"
editor:
  partOn: Este movemento teno
  field:
    orFewer: Ou menos
    heading: Apartado na ficha
