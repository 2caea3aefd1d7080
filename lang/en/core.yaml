band: { failure: Failure, miss: Miss, partial: Partial, success: Success, critical: Critical }
mode: { normal: Normal, advantage: Advantage, disadvantage: Disadvantage }
rollMode: { publicroll: Everyone, gmroll: Me and the GM, blindroll: Only the GM (blind), selfroll: Only me }
way: { full: Full, half: Half, pierce: Ignore armour, heal: Heal, none: No damage }
roll:
  situation: Situation
  tablesCall: The table’s call
  die: "d{sides}: {face}"
  dieDropped: "d{sides}: {face}, dropped"
dialog:
  attribute: Attribute
  weapon: Weapon
  noWeapon: No weapon
  ally: Ally
  mode: The situation gives
  rollWith: Roll with
  asSuggested: As suggested
  suggested: "Suggested: {mode}"
  spell: Spell
  damageMode: Damage roll
  bonus: Bonus for this roll
  reason: Reason
  rollMode: Who sees it
  odds: Odds
  damage: "Damage: {formula}"
  targets: "Against: {names}"
  noTarget: No target yet. You can add one on the card.
  roll: Roll
  allow: Allow and roll
  askGM: Ask the GM and roll
  skip: Shift-click to roll without this dialog.
card:
  theCard: the card
  untitled: Move
  gm: the GM
  with: With {item}
  for: For {name}
  from: "{name}: {text}"
  pick: Pick {count}
  pickMore: Pick {count} more
  improve: Which attribute goes up by 1?
  waiting: Waiting for {name}
  shift: Change the result
  shifted: Result changed from {from} to {to}
  allow: Allow it
  forbid: Refuse it
  allowed: The GM allows it
  forbidden: The GM does not allow it
  secondEffort: Second effort
  oneRetry: There is only one second effort.
  done: Done
  gmWill: "the GM: {text}"
  gmMove: GM move
  writeMove: A move of your own
  ownMove: Use what I wrote
  fatal: This ends the character’s story.
  confirmState: "Confirm: {name} is {state}"
  undo: Undo
  undoThis: "Undo: {what}"
  withdraw: Take back this card
  withdrawn: This card was taken back.
  withdrawnWithLink: Taken back, along with the choice that called for it.
  notAccepted: This roll does not count. {reason}
  pending: Not yet applied to {names}.
  apply: Apply
  settle: Settle in secret
  showToGM: Show to the GM
  secret: "GM only:"
  hidden: This roll is private.
  newer: This card comes from a newer Tirada. Update the system to read it.
  unreadable: "This card cannot be read: {cause}"
undo:
  linkedSince: "{name} has been linked to its actor since, so the token’s own values were not restored. Check them if you unlink it."
  roll: This takes back the whole card and everything that it changed.
  also: "These are taken back too:"
  card: "{name}: {title}"
  keep: Keep it
link:
  mustRoll: "{name} must roll {title}"
  calledFor: "{name} must roll"
  roll: Roll {title}
  rollAs: "{name} rolls {title}"
  answered: "{name}, {title}: {result}"
  waive: Waive it
  waived: "{title}: waived"
  nobody: Nobody helps
  anAlly: an ally, or the GM
  waiting: A card is waiting for this roll
  isThis: Is this the roll that “{title}” is waiting for?
  answer: Yes, answer it
  separate: No, a separate roll
hold:
  open: A consequence hangs over {name}. Who steps in?
  averted: The consequence is averted.
  falls: The consequence falls on {name}
  fallsOnBoth: The consequence falls on both {name} and {other}
clock:
  party: The party
wear:
  which: Which of your things?
  damage: "{item} is damaged"
  lose: "{item}, already damaged, is broken or lost"
  nothing: I carry nothing of value
holdup:
  blind: Nothing happens until the GM reveals or settles this roll.
  unseen: This needs the GM, who cannot see this card.
  noGM: This needs a GM, and will go ahead when one is online.
  confirm: This waits for the GM to apply it.
damage:
  title: Damage
  to: Damage to {name}
  change: Change the damage
  noTarget: There is no target. Target a token, then press the button.
  aim: Use my targets
  aimed: Aimed at {names}
attack:
  by: "{attacker} attacks {name}"
  "on": Attack on {name}
  apply: Apply to {name}
  answers: Answer the attack
  answer: "{name}: {answer}"
  otherFormula: Other damage, such as 1d8+1
harm:
  attack: Attack
  trap: Trap
  name: Name
  start: Trap or hazard
block:
  attacksOn: "Attacks on {name}"
  piercing: "{formula}, ignores armour"
  more: "{count} more"
  each: One by one
  undo: Undo all
  overrides: Overrides
change:
  by: "{what} {by}"
  now: "{difference} (now {value})"
  armour: armour {armour}
  unharmed: no damage
  out: out of action
  none: no change
  gained: "{what}"
  cleared: no longer {what}
  carried: "for a later roll: {what}"
  item: An item
  same: unchanged
  alreadyOut: "{amount} damage, but already at 0"
  already: "already {what}"
  unhurt: already at full health
  memorise:
    memorised-false: "{item} is no longer memorised"
  set:
    empty-true: "{item} is out of ammunition"
    empty-false: "{item} is restocked"
    memorised-true: "{item} is memorised"
    memorised-false: "{item} is forgotten"
    condition-damaged: "{item} is damaged"
    condition-lost: "{item} is broken or lost"
objection:
  empty: "{item} is out of ammunition."
  unarmed: "{name} has nothing to shoot or throw."
formula:
  blank: The damage formula is blank. Enter one, such as 1d6.
  unreadable: Cannot read “{part}” in the formula “{formula}”. Use dice and numbers, such as 1d8+1.
  tooLarge: The formula “{formula}” is too large. The limit is 100 dice of up to 1000 sides.
  uncountable: "{formula} has too many possible throws to count."
refusal:
  attribute: There is no attribute “{attribute}”.
  wrongAttribute: "{move} is not rolled with {attribute}."
  bonus: “{value}” is not a whole number.
  cost: "{name} needs {need} {resource}, and has {have}."
  weapon: "{name} has no usable weapon “{item}”."
  noSecondEffort: "{move} has no second effort."
  setup: "Answer this before rolling: {question}"
  ownRoll: "{name} cannot step in on their own roll. It must be someone else."
  noText: Write something in the box first.
  noAlly: Choose or target the character that this move is for.
  self: This move is for someone else, not for oneself.
  noTarget: Target at least one token first.
  noAttack: There is no attacker to take the damage from. Type a damage formula.
  noMove: There is no move “{move}”.
  noItem: That move or item is no longer on its sheet.
  gone: "{name} no longer exists in this world."
  closed: That choice is no longer open.
  illegal: That is not one of the options.
  ambiguous: "Several choices have that option. Name one of: {asks}."
  gmOnly: Only the GM can do that.
  notYours: Only the player of {name}, or the GM, can do that.
  undone: That has already been undone.
  undoOwn: You can undo only your own last decision. Ask the GM.
  undoRevealed: That decision revealed something, so only the GM can undo it.
  undoActedOn: Someone else has acted on that decision, so only the GM can undo it.
  hidden: You cannot act on a card that is hidden from you.
  noCard: That card is no longer in the chat.
  unknownCard: There is no kind of card “{kind}”.
  malformed: That command is not well formed.
  tooLong: That text is too long. The limit is {most} characters.
  noReferee: A GM must be online for this card to go on.
  noAnswer: No answer came from the GM’s browser. Check the card, then try again.
  halfDone: This card was interrupted, and needs a GM to finish applying it.
  write: "Could not change {name}: {cause}"
  cancelled: "Could not change {name}: a module cancelled the change, or it was not valid."
setting:
  ruleset:
    name: Rule set
    hint: The rule set that new characters use. Each character’s sheet can choose another.
  dice:
    name: "{ruleset}: dice"
    hint: The dice that its moves are rolled with. The bands follow them, and old cards keep their own.
  confirmEffects:
    name: Confirm effects on others
    hint: A player’s card waits for the GM’s click before it damages a target or affects an ally.
