selfTest:
  will: La Voluntad compra un éxito, y al deshacer se recupera
  request: Una tirada pedida se responde en su tarjeta
  journalLink: Un enlace de un diario tira por la ficha seleccionada
  storedLink: Un enlace oculto sacado de una tabla no guarda su dificultad
