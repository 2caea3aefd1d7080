connection:
  reload: Esta pestaña perdió la conexión y no recibió algunos cambios. Recarga la página para que las tarjetas puedan seguir.
  outOfDate: "{user} perdió la conexión y no recibió algunos cambios. Esta tarjeta podrá seguir cuando recargue la página."
