homebrew:
  at: "{place}: {problem}"
  line: line {line}
  expected: Expected {what}, but found {got}.
  json: This is not valid JSON. Expected {what}, but found {got}.
  laxJson: "{problem} JSON allows no comments, and no comma before a closing bracket."
  yaml: This is not valid YAML ({detail}). Indent with spaces, and put text that holds a colon in quotes.
  noAnchor: No anchor “{name}” comes before this alias. Text that starts with * needs quotes.
  plainKey: A field's name must be plain text.
  aliases: The YAML aliases repeat more than 1 MB.
  empty: There is nothing here to read.
  notText: This is not text in UTF-8 or UTF-16. Save it as plain text in UTF-8.
  encoding: The encoding is mixed or unknown. Save the file as UTF-8.
  codePage: The file is not UTF-8, so it was read as {page}. If letters look wrong, save it as UTF-8.
  garbled: Line {line} has letters that were damaged by saving in the wrong encoding.
  tooLarge: This is over the limit of 2 MB. Split it into smaller files.
  tooMany: There are {count} moves and spells, and the limit is {limit}. Split them into smaller files.
  tooDeep: This is nested more than {limit} levels deep.
  holdsItself: This contains itself, so it would never end.
  newer: This is in format {format}, from a newer Tirada. This one reads format {known}. Update the system.
  reserved: “{id}” is reserved, and cannot be a name.
  unknownField: There is no field “{key}” here. Check its spelling and indentation.
  twice: “{id}” appears twice.
  firstBand: The first band is the lowest, and has no lower limit. List the bands lowest first.
  bandOrder: "The bands are out of order: one from {from} follows one from {below}. List them lowest first."
  pickTooLarge: This picks {count} from a list of only {size}.
  unknownOption: There is no option “{id}”. Give it text, or an entry among the options.
  cycle: The option “{id}” leads back to itself, so the picks would never end.
  eachInEach: An effect for each member of the party cannot lead to another.
  unfolds: These picks unfold into more than {limit} steps.
  unknownMove: The move “{id}” belongs to a rule set that is not here. Add that first.
  noText: "{id} has no text for: {slots}."
  undeclared: "“{id}” has not been declared, and nor has anything else that could go here."
  unknownEffect: "No effect of type “{type}” is registered. Turn on the module that adds it."
  unknownFeature: "There is no feature “{id}”. Use {known}, or turn on the module that adds it."
  featureNeeds: "The feature “{id}” needs the field “{field}”."
  noBreak: This line has a no-break space where YAML needs a plain one. Replace those in the file with plain spaces.
  unusedText: "{id} has text that is never shown: {slots}."
  noRuleset: "{id} is for the rule set “{ruleset}”, which is not here."
  kind:
    nothing: nothing
    string: text
    number: a whole number
    share: a number from −1 to 1
    boolean: true or false
    array: a list
    object: a set of fields
    value: a value
    quoted: text in straight double quotes
    end: the end of the file
    oneOf: one of {values}
    atLeast: a number of at least {limit}
    atMost: a number of at most {limit}
    lengthAtLeast: a length of at least {limit}
    lengthAtMost: a length of at most {limit}
    id: an id of letters, digits, - and _ that is not a reserved word
    prefixed: an id that starts with “{id}.”
    dice: dice, such as 2d6
    item: an exported Foundry item
    homebrew: moves, spells or a rule set
  peer:
    skipped: Left out. Items of type “{type}” from this source cannot be imported.
    repeated: More than one move has this name. All are kept.
    fields: "Not carried over: {fields}."
    formula: The formula “{formula}” could not carry over, so the move rolls 2d6.
    typed: It asked for a number before the roll. Enter that as a modifier in the roll dialog.
    ask: It rolls any stat, but the file does not list them. It now offers {attributes}.
    limits: A pbta world can change its result ranges, and its items do not say. 6−, 7–9 and 10+ are assumed.
    critical: Its critical result is assumed to start at 12.
    dice: It rolls {dice} against 6−, 7–9 and 10+. Check that these fit.
    band: The result “{band}” has no band here. Its text is in the description.
    noRoll: It has results but no roll. Their text is in the description.
    noResults: It is rolled, but has no text for its results.
    noCount: Nothing says how many to pick from its list, so the list stays as text.
    count: It says to pick {count}, but its list has {size}.
    inline: Its inline rolls and links are now plain text.
    media: Its images, scripts or other embedded content were left out.
    icons: Icons are not imported. The moves get Tirada's own.
