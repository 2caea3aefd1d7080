guardian:
  clock-investigation: Investigation
  name: Guardián moves
  attribute-str: Strength
  attribute-dex: Dexterity
  attribute-con: Constitution
  attribute-int: Intelligence
  attribute-wis: Wisdom
  attribute-cha: Charisma
  short-str: STR
  short-dex: DEX
  short-con: CON
  short-int: INT
  short-wis: WIS
  short-cha: CHA
  resource-hp: Health
  state-fatigued: Fatigued
  state-exhausted: Exhausted
  state-paralysed: Paralysed
  state-incapacitated: Incapacitated
  state-unconscious: Unconscious
  state-dead: Dead
  domain-ember: Ember
  domain-tide: Tide
  domain-veil: Veil
  domain-root: Root
  list-soft: Soft move
  list-soft-near: Something is coming closer
  list-soft-appears: Something shows itself
  list-soft-elsewhere: Something stirs elsewhere, maybe unseen
  list-soft-slips: They fumble what they are holding
  list-soft-position: They end up somewhere worse
  list-hard: Hard move
  list-hard-sprung: An alarm, a trap or an attack out of nowhere
  list-hard-clumsy: A blunder loses or breaks something of theirs
  fight:
    name: Fight
    trigger: You take on one foe or several.
    band-critical: A perfect blow. You deal your weapon’s damage and gain every benefit.
    band-success: You deal your weapon’s damage, and have the upper hand.
    band-partial: You deal your weapon’s damage, but something goes amiss.
    band-miss: A hard consequence is coming unless someone helps. The spotlight moves to another player.
    option-push: +1 damage, and you drive them back
    option-precise: "You strike just where you aimed: a gap, a hand, an object"
    option-position: You keep your footing
    option-unharmed: You come away unhurt
    option-close: Stay close
    option-away: Draw away
    option-grab: Take hold of something
  explore:
    name: Explore
    trigger: The group ventures into the unknown, or the unknown follows it. One of you rolls for all.
    setup: Where is the danger?
    setup-unknown: Nobody knows
    setup-ahead: Danger ahead
    setup-behind: Danger behind
    reason-vanguard: Two or more in the Vanguard
    reason-rearguard: Two or more in the Rearguard
    reason-slow: Slow pace
    reason-running: Running
    reason-hood: "Hooded: no advantage"
    reason-helm: Closed helm
    band-success: Describe the place together, and the thing of interest that you find there.
    band-partial: Describe the place together, and the thing of interest that you find. You are not alone with it.
    band-miss: You have walked straight into trouble.
    note-danger: Show a danger that the group may face or flee
    note-ambush: Describe the place, and the trap, alarm or ambush in it
  chase:
    name: Chase
    trigger: You run after someone, or away from them.
    setup: Are you fleeing or pursuing?
    setup-flee: Fleeing
    setup-pursue: Pursuing
    band-success: The chase goes your way.
    band-partial: Neither side gives ground, and it tires you.
    band-miss: The chase goes against you, and it tires you.
    option-giveUp: Give up
    option-again: Make a second effort with CON. Its result can tire you again
    note-escaped: You shake them off.
    note-caughtUp: You reach one of them. Seize them, or attack from the better position.
    note-caught: They catch you.
    note-lost: They get away.
  intervene:
    name: Intervene
    trigger: You step in to help, shield or hinder someone, by deed or by word.
    band-success: It turns out as you meant, and nobody pays for it.
    band-partial: What was coming to them comes to you.
    band-miss: You are caught up in it, and suffer along with them.
  cast:
    name: Cast a spell
    trigger: You call up a spell that you have memorised.
    reason-unmastered: Not mastered
    band-success: The spell works, stronger than usual, and stays with you.
    band-partial: The spell works. Unless you hold on to it, you forget it.
    band-miss: The spell fizzles, and slips from your mind.
    option-keep: You keep the spell in mind
    option-greater: Greater effect
    option-damage: More damage
    option-duration: It lasts longer
    option-targets: More targets
  standFirm:
    name: Stand firm
    trigger: Something threatens to break your body or your nerve. Each of your states counts against you.
    band-success: You bear it.
    band-partial: You bear it, with a minor consequence.
    band-miss: It is too much. Take a major consequence.
    option-damaged: Something that you value is damaged
    option-reckless: You bolt, or lash out blindly
    option-stumble: If on your feet, you reel and must cling to something
    option-overcome: Fatigue or fear overcomes you
    option-exhausted: Exhausted, by fatigue
    option-paralysed: Paralysed, by fear
    option-grave: Something worse, that you have not suffered before
    option-incapacitated: Incapacitated
    option-unconscious: Unconscious
    option-dead: Dead
  deduce:
    name: Deduce
    trigger: You try to make sense of the clues.
    band-success: Put two questions to the GM.
    band-partial: Put one question to the GM, who then makes a soft move.
    band-miss: The pieces will not fit, and the GM makes a hard move.
    option-how: What would solve this?
    option-when: At what moment did it happen?
    option-where: Which way should we head?
    option-why: What lies behind it?
    option-what: What are we looking at?
    option-who: Who has a hand in it?
  uncertain:
    name: Uncertain action
    trigger: You attempt something, and nobody can tell how it will go.
    band-success: You manage it, with no strings attached.
    band-partial: It hangs in the balance.
    band-miss: You fail, and the GM makes a hard move.
    option-cost: Succeed at a price. The GM makes a hard move
    option-again: Fall short, and make a second effort. The GM makes a soft move
  unconscious:
    name: Unconscious
    trigger: Your wounds put you down. Nothing is added to this roll.
    band-success: You are stable, and will come round in time.
    band-partial: You are slipping away, and need help right now.
    band-miss: You are at death’s door.
    option-survive: I survive
    option-die: I die
    note-wake: Come round
    note-firstAid: Who gives first aid?
    note-stable: The first aid works.
    note-survive: Tell the table how you pull through.
    note-die: Make a new character, or ask the GM for a friendly NPC to play.
  risk:
    name: Risky action
    trigger: You do something that might well backfire.
    band-success: All goes well.
    band-partial: It works, but trouble follows unless someone helps. The spotlight moves on.
    band-miss: It backfires, and the GM says how.
    option-obstacle: A foe or an obstacle takes its turn
    option-separated: You, a companion or an ally is seized or cut off
    option-harmed: Harm comes to you, or to something that you carry
    option-worse: The obstacle grows, or more foes turn up
  negotiate:
    name: Negotiate
    trigger: You try to strike a bargain.
    band-success: The deal is fair, and they mean it.
    band-partial: A deal is within reach, but not a clean one.
    band-miss: They were stringing you along. There is no deal, and the GM makes a hard move.
    option-catch: Take the deal, with a catch that comes out later
    option-again: Tempers rise. Make a second effort
    note-catch: This deal has a catch. Reveal it when the time is right
  tire:
    name: Gain Fatigued
    trigger: The strain tells. Each Fatigued after the first calls for Stand firm.
  rest:
    name: Long rest
    trigger: You sleep your fill, and wake with the spells that you read.
    note-recover: Clear Fatigued and Exhausted
  restAll:
    name: Long rest for all
    trigger: The party sleeps its fill, and wakes with the spells that each has read.
    note-recover: Clear Fatigued and Exhausted
# Stored cards name the clock by this key.
clock:
  investigation: Investigation
welcome:
  about:
    guardian: Dangerous expeditions on 2d10, with spells, mounting fatigue and allies who step in.
