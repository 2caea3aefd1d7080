enricher:
  difficulty: dificultade {difficulty}
  hiddenAt: dificultade oculta {difficulty}
  hidden: dificultade oculta
  against: contra {skill}
  combat: en combate
  askFor: "Pedir esta tirada: {name}"
  askWho: Pídeselles aos personaxes seleccionados ou, se non hai, a todo o grupo
  broken: Ligazón de tirada rota. {reason}
  tellGM: O DX pode ver o motivo.
  empty: Non nomea ningunha habilidade nin movemento.
  badOption: "«{word}» non é unha das súas opcións: {options}"
  twice: Indica «{option}» dúas veces.
  whoRolls: Selecciona un só token para facer esta tirada.
  noOpponent: Esta tirada é oposta. Marca antes o opoñente como obxectivo.
effectLists:
  name: "Tiradas de habilidade: efectos de crítico e de fallo"
  open: Editar os efectos
  hint: O que pode escoller un xogador cun crítico, e o DX cun fallo.
  intro: As tiradas xa feitas conservan as súas listas. Todos len os teus textos tal como os escribes, sexa cal for o seu idioma.
  list:
    critical: Crítico
    combat: Crítico en combate
    failure: Fallo
  entry: "{list}, efecto {number}"
  does: o que fai a tarxeta
  deed:
    none: Só narrativo
    companion: Un compañeiro supéraa
    extraDamage: "+1d6 a un ataque"
    fail: Segue a ser un fallo
    retry: Permite repetir
    pass: Supérase
    passHurt: Supérase, 1d6 de dano
  add: Engadir un efecto
  remove: Quitar
  restore: Restaurar os orixinais
  save: Gardar
  empty: «{list}» precisa polo menos un efecto.
  blank: O efecto {number} de «{list}» non ten texto. Escríbeo ou quítao.
  twice: «{list}» ten «{words}» dúas veces.
