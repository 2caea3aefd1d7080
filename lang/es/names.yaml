names:
  someone: Alguien
  behind: "{name} ({actor})"
  setting:
    name: Ocultar los nombres sin rótulo
    hint: Los jugadores leen «Alguien» para cualquier token cuyo rótulo no puedan ver. Los tokens ocultos y secretos nunca se nombran.
  severalSelected: Hay varios tokens de {actor} seleccionados. Selecciona solo el que actúa.
  noneSelected: No hay ningún token de {actor} seleccionado, así que actúa el propio actor. Lo que le ocurra alcanza también a sus tokens no vinculados.
