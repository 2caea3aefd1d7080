homebrew:
  at: "{place}: {problem}"
  line: liña {line}
  expected: Agardábase {what}, pero hai {got}.
  json: Non é JSON válido. Agardábase {what}, pero hai {got}.
  laxJson: "{problem} JSON non admite comentarios, nin unha coma antes dun peche de chave ou corchete."
  yaml: Non é YAML válido ({detail}). Sangra con espazos e pon entre comiñas o texto que leve dous puntos.
  noAnchor: Non hai unha áncora «{name}» antes deste alias. O texto que comeza por * precisa comiñas.
  plainKey: O nome dun campo debe ser texto simple.
  aliases: Os alias de YAML repiten máis de 1 MB.
  empty: Aquí non hai nada que ler.
  notText: Non é texto en UTF-8 nin UTF-16. Gárdao como texto sen formato en UTF-8.
  encoding: A codificación é mixta ou descoñecida. Garda o ficheiro como UTF-8.
  codePage: O ficheiro non é UTF-8 e leuse como {page}. Se ves letras raras, gárdao como UTF-8.
  garbled: A liña {line} ten letras danadas por se gardar con outra codificación.
  tooLarge: Supera o límite de 2 MB. Divídeo en ficheiros máis pequenos.
  tooMany: Hai {count} movementos e feitizos, e o límite é {limit}. Divídeos en ficheiros máis pequenos.
  tooDeep: Hai máis de {limit} niveis de aniñamento.
  holdsItself: Contense a si mesmo, así que nunca remataría.
  newer: Está no formato {format}, dun Tirada máis recente. Este le o formato {known}. Actualiza o sistema.
  reserved: «{id}» está reservado e non serve como nome.
  unknownField: Aquí non existe o campo «{key}». Revisa como está escrito e a súa sangría.
  twice: «{id}» aparece dúas veces.
  firstBand: A primeira franxa é a máis baixa e non ten mínimo. Ordena as franxas de menor a maior.
  bandOrder: "As franxas están desordenadas: unha desde {from} segue a outra desde {below}. Ordénaas de menor a maior."
  pickTooLarge: Escóllense {count} dunha lista de só {size}.
  unknownOption: Non existe a opción «{id}». Dálle un texto ou unha entrada entre as opcións.
  cycle: A opción «{id}» leva de volta a si mesma e as escollas nunca rematarían.
  eachInEach: Un efecto para cada membro do grupo non pode levar a outro igual.
  unfolds: Estas escollas despréganse en máis de {limit} pasos.
  unknownMove: O movemento «{id}» é dun regulamento que non está aquí. Engádeo primeiro.
  noText: "{id} non ten texto para: {slots}."
  undeclared: "“{id}” non está declarado, nin hai nada declarado que poida ir aquí."
  unknownEffect: "Non hai rexistrado ningún efecto de tipo “{type}”. Activa o módulo que o engade."
  unknownFeature: "Non existe a función “{id}”. Usa {known}, ou activa o módulo que a engade."
  featureNeeds: "A función “{id}” precisa o campo “{field}”."
  noBreak: Esta liña ten un espazo de non separación onde YAML pide un normal. Cámbiaos no ficheiro por espazos normais.
  unusedText: "{id} ten texto que nunca se amosa: {slots}."
  noRuleset: "{id} é do regulamento «{ruleset}», que non está aquí."
  kind:
    nothing: un valor baleiro
    string: un texto
    number: un número enteiro
    share: un número de −1 a 1
    boolean: true ou false
    array: unha lista
    object: un conxunto de campos
    value: un valor
    quoted: un texto entre comiñas dobres rectas
    end: o final do ficheiro
    oneOf: "un destes valores: {values}"
    atLeast: un número non menor ca {limit}
    atMost: un número non maior ca {limit}
    lengthAtLeast: unha lonxitude mínima de {limit}
    lengthAtMost: unha lonxitude máxima de {limit}
    id: un id de letras, cifras, - e _ que non sexa unha palabra reservada
    prefixed: un id que comece por «{id}.»
    dice: dados, como 2d6
    item: un obxecto exportado de Foundry
    homebrew: movementos, feitizos ou un regulamento
  peer:
    skipped: Omitido. Non se importan obxectos de tipo «{type}» desta orixe.
    repeated: Hai varios movementos con este nome. Consérvanse todos.
    fields: "Non se trasladou: {fields}."
    formula: A fórmula «{formula}» non se puido trasladar e o movemento tira 2d6.
    typed: Pedía un número antes de tirar. Escríbeo como modificador no diálogo de tirada.
    ask: Tira calquera atributo, pero o ficheiro non os enumera. Agora ofrece {attributes}.
    limits: Un mundo de pbta pode cambiar as súas franxas e os seus obxectos non o indican. Supóñense 6−, 7–9 e 10+.
    critical: Suponse que o seu resultado crítico comeza en 12.
    dice: Tira {dice} contra 6−, 7–9 e 10+. Comproba que encaixan.
    band: O resultado «{band}» non ten franxa aquí. O seu texto está na descrición.
    noRoll: Ten resultados pero non tirada. O seu texto está na descrición.
    noResults: Tírase, pero non ten texto para os seus resultados.
    noCount: Nada di cantas opcións se escollen da súa lista, que fica como texto.
    count: Di que se escollan {count}, pero a súa lista ten {size}.
    inline: As súas tiradas en liña e ligazóns son agora texto simple.
    media: Omitíronse as súas imaxes, scripts ou outro contido incrustado.
    icons: As iconas non se importan. Os movementos usan as de Tirada.
