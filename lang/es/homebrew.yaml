homebrew:
  at: "{place}: {problem}"
  line: línea {line}
  expected: Se esperaba {what}, pero hay {got}.
  json: No es JSON válido. Se esperaba {what}, pero hay {got}.
  laxJson: "{problem} JSON no admite comentarios, ni una coma antes de un cierre de llave o corchete."
  yaml: No es YAML válido ({detail}). Sangra con espacios y pon entre comillas el texto que lleve dos puntos.
  noAnchor: No hay un ancla «{name}» antes de este alias. El texto que empieza por * necesita comillas.
  plainKey: El nombre de un campo debe ser texto simple.
  aliases: Los alias de YAML repiten más de 1 MB.
  empty: Aquí no hay nada que leer.
  notText: No es texto en UTF-8 ni UTF-16. Guárdalo como texto sin formato en UTF-8.
  encoding: La codificación es mixta o desconocida. Guarda el archivo como UTF-8.
  codePage: El archivo no es UTF-8 y se ha leído como {page}. Si ves letras raras, guárdalo como UTF-8.
  garbled: La línea {line} tiene letras dañadas por guardarse con otra codificación.
  tooLarge: Supera el límite de 2 MB. Divídelo en archivos más pequeños.
  tooMany: Hay {count} movimientos y hechizos, y el límite es {limit}. Divídelos en archivos más pequeños.
  tooDeep: Hay más de {limit} niveles de anidamiento.
  holdsItself: Se contiene a sí mismo, así que nunca terminaría.
  newer: Está en el formato {format}, de un Tirada más reciente. Este lee el formato {known}. Actualiza el sistema.
  reserved: «{id}» está reservado y no sirve como nombre.
  unknownField: Aquí no existe el campo «{key}». Revisa cómo está escrito y su sangría.
  twice: «{id}» aparece dos veces.
  firstBand: La primera franja es la más baja y no tiene mínimo. Ordena las franjas de menor a mayor.
  bandOrder: "Las franjas están desordenadas: una desde {from} sigue a otra desde {below}. Ordénalas de menor a mayor."
  pickTooLarge: Se eligen {count} de una lista de solo {size}.
  unknownOption: No existe la opción «{id}». Dale un texto o una entrada entre las opciones.
  cycle: La opción «{id}» lleva de vuelta a sí misma y las elecciones nunca terminarían.
  eachInEach: Un efecto para cada miembro del grupo no puede llevar a otro igual.
  unfolds: Estas elecciones se despliegan en más de {limit} pasos.
  unknownMove: El movimiento «{id}» es de un reglamento que no está aquí. Añádelo primero.
  noText: "{id} no tiene texto para: {slots}."
  undeclared: "“{id}” no está declarado, ni hay nada declarado que pueda ir aquí."
  unknownEffect: "No hay registrado ningún efecto de tipo “{type}”. Activa el módulo que lo añade."
  unknownFeature: "No existe la función “{id}”. Usa {known}, o activa el módulo que la añade."
  featureNeeds: "La función “{id}” necesita el campo “{field}”."
  noBreak: Esta línea tiene un espacio de no separación donde YAML pide uno normal. Cámbialos en el archivo por espacios normales.
  unusedText: "{id} tiene texto que nunca se muestra: {slots}."
  noRuleset: "{id} es del reglamento «{ruleset}», que no está aquí."
  kind:
    nothing: un valor vacío
    string: un texto
    number: un número entero
    share: un número de −1 a 1
    boolean: true o false
    array: una lista
    object: un conjunto de campos
    value: un valor
    quoted: un texto entre comillas dobles rectas
    end: el final del archivo
    oneOf: "uno de estos valores: {values}"
    atLeast: un número no menor que {limit}
    atMost: un número no mayor que {limit}
    lengthAtLeast: una longitud mínima de {limit}
    lengthAtMost: una longitud máxima de {limit}
    id: un id de letras, cifras, - y _ que no sea una palabra reservada
    prefixed: un id que empiece por «{id}.»
    dice: dados, como 2d6
    item: un objeto exportado de Foundry
    homebrew: movimientos, hechizos o un reglamento
  peer:
    skipped: Omitido. No se importan objetos de tipo «{type}» de este origen.
    repeated: Hay varios movimientos con este nombre. Se conservan todos.
    fields: "No se ha trasladado: {fields}."
    formula: La fórmula «{formula}» no se ha podido trasladar y el movimiento tira 2d6.
    typed: Pedía un número antes de tirar. Escríbelo como modificador en el diálogo de tirada.
    ask: Tira cualquier atributo, pero el archivo no los enumera. Ahora ofrece {attributes}.
    limits: Un mundo de pbta puede cambiar sus franjas y sus objetos no lo indican. Se suponen 6−, 7–9 y 10+.
    critical: Se supone que su resultado crítico empieza en 12.
    dice: Tira {dice} contra 6−, 7–9 y 10+. Comprueba que encajan.
    band: El resultado «{band}» no tiene franja aquí. Su texto está en la descripción.
    noRoll: Tiene resultados pero no tirada. Su texto está en la descripción.
    noResults: Se tira, pero no tiene texto para sus resultados.
    noCount: Nada dice cuántas opciones se eligen de su lista, que queda como texto.
    count: Dice que se elijan {count}, pero su lista tiene {size}.
    inline: Sus tiradas en línea y enlaces son ahora texto simple.
    media: Se han omitido sus imágenes, scripts u otro contenido incrustado.
    icons: Los iconos no se importan. Los movimientos usan los de Tirada.
