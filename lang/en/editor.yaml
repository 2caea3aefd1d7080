editor:
  title: Move editor
  edit: Edit the move
  editCopy: Edit a copy
  save: Save
  discard: Discard changes
  askDiscard: This move has changes that are not saved. Close the editor and lose them?
  overwrite: Save mine
  askOverwrite: This move was changed elsewhere while you were editing it. Replace that version with yours?
  created: “{name}” is now in the Items directory.
  status:
    saved: No unsaved changes.
    unsaved: Not saved yet. Cards already in the chat will not change.
    copy: Saving makes a new move. The original stays as it is.
    blocked: Put the problems right to save.
  holders:
    title: "These hold another version of this move:"
    token: "{name} (token in {scene})"
    update: Give them this version
    done: "Updated: {names}."
  problems: Before you can save
  problem:
    gone: This has been removed. Choose another, or none.
    blank: Fill this in.
    number: This is not a number.
    json: This is not valid JSON.
    noAlly: The move names no ally. Set “Made for an ally” under the roll.
  preview: Preview
  tryIt: Press the cards’ buttons to try them. Nothing at the table changes.
  modifier: Modifier
  sample:
    hero: Hero
    foe: Foe
  language: Language of the text
  otherLanguages: Where a language has no text, its readers see the text of another.
  shippedText: The original’s text stays translated. Once you change a line, everyone reads your words for it.
  name: Name
  trigger: When it is made
  description: Anything else that the move says
  section:
    roll: The roll
    bands: Results
    happens: What happens
    options: What each option does
    always: Whatever the result
    setup: A question before the roll
    reasons: Reasons for advantage or disadvantage
  rolled: Dice are rolled
  ownDice: Dice and results of its own
  more: More
  moreRoll: More about the roll
  approach: The approach with {attribute}
  bandText: What the card says
  bandName: Result (one word)
  neverRolled: these dice never give it
  addBand: Add a higher result
  addRare: "Add a result: {band}"
  pick: A pick
  addPick: Add a pick
  option: Option {number}
  newOption: New option
  reuseOption: Use an existing option
  unlisted: No pick offers this option.
  unnamed: "(no text yet)"
  addEffect: Add an effect
  moduleOff: The module that adds this effect is not active. The effect is kept as it is.
  addEntry: "Add: {what}"
  remove: "Remove: {what}"
  raise: "Move up: {what}"
  asked: Ask a question
  question: Question
  answer: Answer {number}
  addAnswer: Add an answer
  reason: Reason {number}
  addReason: Add a reason
  effect:
    deal: Deal damage
    suffer: Suffer damage
    resource: Gain or spend a resource
    state: Gain a state
    clear: Clear states
    carry: Bonus to a later roll
    prompt: Show a note
    boost: Change the damage dealt
    move: Call for another move
    offer: Offer something more
    gmMove: The GM makes a move
    item: Change gear or spells
    each: For each party member
    hold: Unless an ally steps in
    secondEffort: Second effort
    improve: Raise an attribute
    custom: A module’s effect
  field:
    ruleset: Rule set
    adds: Adds (the roller chooses one)
    subtracts: Subtracts
    bonus: Bonus
    uses: Made with
    ally: Made for an ally
    startedBy: Who can start it
    approaches: Each attribute is an approach, with its own text
    minusStates: −1 for each level of each state
    bare: No modifier of any kind
    dice: Dice
    from: Lowest total
    count: How many
    pickedBy: Who picks
    any: Ignore the options’ conditions
    reveals: It reveals something, so only the GM can undo it
    once: Only once for each character
    when: Only if
    ifAttribute: The roll added
    given: The answer was
    picked: This was picked
    unpicked: This was not picked
    dealt: "Damage (blank: the roller’s)"
    suffered: "Damage (blank: the foe’s)"
    extra: Extra damage
    pierce: Ignores armour
    mode: Advantage or disadvantage
    resource: Resource
    by: Change (+ or −)
    cost: Must be paid in full
    gained: Roll and gain
    set: Set to
    atLeast: Raise to at least
    share: Share of the maximum (0.5 is half)
    to: For whom
    state: State
    states: States
    note: Text
    offered: The player chooses which roll
    remind: Remind the GM until it is done
    move: Move
    madeBy: Who makes it
    after: After its result
    then: What follows
    list: From the list
    change: What changes
    answer: The ally’s move
    falls: Whom it falls on, by the ally’s result
    attribute: Attribute
    upTo: Up to
    kind: The effect’s id
    data: Its data, as JSON
    usual: Usual answer
    suggests: It suggests
  choice:
    anyRuleset: The roller’s
    original: The original’s
    roller: The roller
    self: The roller
    ally: An ally
    helper: The ally
    player: The player
    gm: The GM
    same: The same as before
    mustAnswer: "None: always ask"
    normal: Normal
    advantage: Advantage
    disadvantage: Disadvantage
    noAdvantage: No advantage
    openly: Openly
    secretly: In secret
    spend: Use up the weapon
    restock: Restock ammunition
    wear: Damage an item
    melee: A melee weapon
    ranged: A ranged weapon
    weapon: Any weapon
    plain: "Yes"
    bond: Yes, adding the Bond
