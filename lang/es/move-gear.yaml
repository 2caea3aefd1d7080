moveGear:
  moved: "{item} pasa de {giver} a {taker}."
  notYours: "{item} se queda donde está, porque la hoja que lo tiene no es tuya. Pide al DJ que lo mueva."
  failed: No se pudo pasar {item} de {giver} a {taker}. {reason}
  contested: Otra persona tomó {item} de {giver} al mismo tiempo. Comprueba qué cantidad tiene {taker}.
