import { findRuleset } from "../../../src/rules.ts";

const SKILLS = ["athletics", "stealth", "charm", "melee", "awareness"];

function move({ luck, client, actor, foe, friend, ruleset, rollMode }) {
  const { moves, actions } = findRuleset(ruleset);
  if (client.game.user.isGM && luck.hits(0.4)) {
    return client.api.startHarm({ actor: foe, targets: [actor], rollMode });
  }
  const { id, adds = [], ally, setup, uses } = luck.of([...moves, ...moves, ...actions]);
  const spell = uses === "spell" && luck.of(actor.items.filter(({ type }) => type === "spell"));
  return client.api.rollMove(actor, id, {
    attribute: luck.of(adds),
    targets: foe ? [foe] : [],
    bonus: luck.below(5) - 2,
    rollMode,
    ...(ally && { ally: friend.uuid }),
    ...(setup && { given: luck.of(setup.answers) }),
    ...(spell && { item: spell.id }),
  });
}

function check({ luck, client, actor, foe, friend, rollMode }) {
  const skill = luck.of(SKILLS);
  if (client.game.user.isGM && luck.hits(0.7)) {
    return luck.hits(0.8)
      ? client.api.requestRoll({ skill, actors: [actor, friend], hidden: luck.hits(0.3) })
      : client.api.rollMove(actor, "skills.rest");
  }
  if (luck.hits(0.1)) return client.api.rollMove(actor, luck.of(["skills.drive", "skills.advance"]));
  const task = luck.of([{ difficulty: 6 }, { opponent: foe, attack: true }, { opponent: friend }, { askGM: true }]);
  return client.api.rollCheck(actor, skill, { ...task, rollMode });
}

function travel({ luck, client, actor, rollMode }) {
  const calls = client.game.user.isGM && luck.hits(0.7);
  return client.api[calls ? "callAccident" : "takeTurn"](actor, { rollMode });
}

/** For each rule set, something that a user might start. */
export const ROLLS = { dungeon: move, guardian: move, skills: check, eidos: travel };
