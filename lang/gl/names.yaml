names:
  someone: Alguén
  behind: "{name} ({actor})"
  setting:
    name: Agochar os nomes sen rótulo
    hint: Os xogadores len «Alguén» para calquera token cuxo rótulo non poidan ver. Os tokens ocultos e secretos nunca se nomean.
  severalSelected: Hai varios tokens de {actor} seleccionados. Selecciona só o que actúa.
  noneSelected: Non hai ningún token de {actor} seleccionado, así que actúa o propio actor. O que lle aconteza alcanza tamén os seus tokens non vinculados.
