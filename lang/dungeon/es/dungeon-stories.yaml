selfTest:
  melee: Cuerpo a cuerpo admite una elección, daña a una sola ficha sin vincular y se deshace
  harm: El daño directo se aplica, menos la armadura
  buttons: La hoja, el diálogo y los botones de la tarjeta dañan a la ficha marcada como objetivo
  statuses: Un estado tiene icono en la ficha, y un monstruo a 0 queda como derrotado
  effects: La bonificación de un efecto activo desaparece con el efecto
  popout: Una tarjeta en ventana aparte sigue a su actor y a sus propios cambios
