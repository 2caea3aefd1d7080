selfTest:
  accident: Un accidente deja una barca a la deriva, y el turno siguiente la pierde
  table: Una tabla se tira y sale en el chat
  tableSheet: La hoja de una tabla de daño muestra las filas del mundo
