TYPES:
  Item:
    skill: Habilidade
    talent: Talento
skillSheet:
  skills: Habilidades
  skill: Habilidade
  talents: Talentos
  points: "Puntos gastados: {spent} de {total}"
  search: Buscar habilidade
  legend: "A raia indica que non está adestrada: podes tirar, con máis dificultade. A nivel 0 si o está."
  level: Nivel
  levelOf: Nivel de {name}
  levelHint: En branco, queda sen adestrar
  train: Adestrar
  untrain: Esquecer
  group: Grupo
  key: En ligazóns e macros chámase «{key}».
  shared: Mentres estea na lapela de obxectos, aparece na folla de todas as personaxes.
  held: "{name} xa ten {item}."
  secret: Agochar a dificultade das tiradas contra este PNX
  bonusTo: Modificador ao máximo de {label}
  drive: O que te move
  addsTo: Súmase a
  noSkill: aínda sen habilidade
  always: sempre
  ticked: se o marcas
  alwaysLabel: Sempre activo, sen marcalo ao tirar
  todo:
    points: "Puntos de habilidade por repartir: {left} de {total}."
    over: As túas habilidades custan {over} máis ca os teus {total} puntos.
    most: Ningunha habilidade comeza por riba de {most}.
    drive: Escribe que te move.
