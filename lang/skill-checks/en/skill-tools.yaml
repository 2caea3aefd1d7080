enricher:
  difficulty: difficulty {difficulty}
  hiddenAt: hidden difficulty {difficulty}
  hidden: hidden difficulty
  against: against {skill}
  combat: in combat
  askFor: "Ask for this roll: {name}"
  askWho: Asks the selected characters, or else the whole party
  broken: Broken roll link. {reason}
  tellGM: The GM can see why.
  empty: It names no skill or move.
  badOption: "“{word}” is not one of its options: {options}"
  twice: It gives “{option}” twice.
  whoRolls: Select the one token that makes this roll.
  noOpponent: This check is opposed. Target the opponent first.
effectLists:
  name: "Skill checks: critical and failure effects"
  open: Edit the effects
  hint: What a player can pick on a critical, and the GM on a failure.
  intro: Cards already rolled keep their lists. Everyone reads your own words as you type them, whatever their language.
  list:
    critical: Critical
    combat: Critical in combat
    failure: Failure
  entry: "{list}, effect {number}"
  does: what the card does
  deed:
    none: Story only
    companion: A companion passes
    extraDamage: "+1d6 to an attack"
    fail: Stays a failure
    retry: Allows a retry
    pass: Becomes a pass
    passHurt: A pass, 1d6 damage
  add: Add an effect
  remove: Remove
  restore: Restore the defaults
  save: Save
  empty: “{list}” needs at least one effect.
  blank: Effect {number} of “{list}” has no words. Write some, or remove it.
  twice: “{list}” has “{words}” twice.
