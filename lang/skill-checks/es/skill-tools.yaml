enricher:
  difficulty: dificultad {difficulty}
  hiddenAt: dificultad oculta {difficulty}
  hidden: dificultad oculta
  against: contra {skill}
  combat: en combate
  askFor: "Pedir esta tirada: {name}"
  askWho: Se pide a los personajes seleccionados o, si no hay, a todo el grupo
  broken: Enlace de tirada roto. {reason}
  tellGM: El DJ puede ver el motivo.
  empty: No nombra ninguna habilidad ni movimiento.
  badOption: "«{word}» no es una de sus opciones: {options}"
  twice: Indica «{option}» dos veces.
  whoRolls: Selecciona un solo token para hacer esta tirada.
  noOpponent: Esta tirada es opuesta. Marca antes al oponente como objetivo.
effectLists:
  name: "Tiradas de habilidad: efectos de crítico y de fallo"
  open: Editar los efectos
  hint: Lo que puede elegir un jugador con un crítico, y el DJ con un fallo.
  intro: Las tiradas ya hechas conservan sus listas. Todos leen tus textos tal como los escribes, sea cual sea su idioma.
  list:
    critical: Crítico
    combat: Crítico en combate
    failure: Fallo
  entry: "{list}, efecto {number}"
  does: lo que hace la tarjeta
  deed:
    none: Solo narrativo
    companion: Un compañero la supera
    extraDamage: "+1d6 a un ataque"
    fail: Sigue siendo un fallo
    retry: Permite repetir
    pass: Se supera
    passHurt: Se supera, 1d6 de daño
  add: Añadir un efecto
  remove: Quitar
  restore: Restaurar los originales
  save: Guardar
  empty: «{list}» necesita al menos un efecto.
  blank: El efecto {number} de «{list}» no tiene texto. Escríbelo o quítalo.
  twice: «{list}» tiene «{words}» dos veces.
