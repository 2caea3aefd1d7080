TYPES:
  Item:
    skill: Habilidad
    talent: Talento
skillSheet:
  skills: Habilidades
  skill: Habilidad
  talents: Talentos
  points: "Puntos gastados: {spent} de {total}"
  search: Buscar habilidad
  legend: "La raya indica que no está entrenada: puedes tirar, con más dificultad. A nivel 0 sí lo está."
  level: Nivel
  levelOf: Nivel de {name}
  levelHint: En blanco, queda sin entrenar
  train: Entrenar
  untrain: Olvidar
  group: Grupo
  key: En enlaces y macros se llama «{key}».
  shared: Mientras esté en la pestaña de objetos, aparece en la hoja de todos los personajes.
  held: "{name} ya tiene {item}."
  secret: Ocultar la dificultad de las tiradas contra este PNJ
  bonusTo: Modificador al máximo de {label}
  drive: Lo que te mueve
  addsTo: Se suma a
  noSkill: aún sin habilidad
  always: siempre
  ticked: si lo marcas
  alwaysLabel: Siempre activo, sin marcarlo al tirar
  todo:
    points: "Puntos de habilidad por repartir: {left} de {total}."
    over: Tus habilidades cuestan {over} más que tus {total} puntos.
    most: Ninguna habilidad empieza por encima de {most}.
    drive: Escribe qué te mueve.
