import type { Move } from "../../engine/move.ts";
import { findMove, listRulesets } from "../../engine/registry.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { say } from "../../engine/text.ts";
import { fail, mismatch, under, type Path } from "./fault.ts";
import { checkCount } from "./limits.ts";
import { bandsOf, checkMoveSense, placedEffects } from "./move-sense.ts";
import { checkAmong, checkFormula, checkScale, distinct } from "./sense.ts";

/** What a rule set has for its moves to name. */
interface Names {
  attributes: Set<string>;
  resources: Set<string>;
  states: Set<string>;
  moves: Set<string>;
}

function checkCalled(path: Path, id: string | undefined, { moves }: Names): void {
  if (id !== undefined && !findMove(id)) checkAmong(path, id, moves);
}

function checkNames(move: Move, names: Names): void {
  const { attributes, resources, states } = names;
  for (const part of ["adds", "subtracts"] as const) {
    move[part]?.forEach((id, index) => checkAmong([part, index], id, attributes));
  }
  for (const [id, { when }] of Object.entries(move.options ?? {})) {
    checkAmong(["options", id, "when", "attribute"], when?.attribute, attributes);
  }
  for (const [path, effect] of placedEffects(move)) {
    checkAmong([...path, "when", "attribute"], effect.when?.attribute, attributes);
    if ("formula" in effect) checkFormula([...path, "formula"], effect.formula, [...attributes]);
    if (effect.type === "resource") checkAmong([...path, "resource"], effect.resource, resources);
    if (effect.type === "state") checkAmong([...path, "state"], effect.state, states);
    if (effect.type === "clear") effect.states.forEach((id, at) => checkAmong([...path, "states", at], id, states));
    if (effect.type === "secondEffort") checkAmong([...path, "attribute"], effect.attribute, attributes);
    if (effect.type === "move") checkCalled([...path, "move"], effect.move, names);
    if (effect.type === "hold") checkCalled([...path, "answer"], effect.answer, names);
  }
}

function checkNumbers({ attributeRange: [min, max], startingAttributes = [], resources }: Ruleset): void {
  const within = (path: Path, value: number, least: number, most = Infinity): void => {
    if (value < least) mismatch(path, say("homebrew.kind.atLeast", { limit: least }), value);
    if (value > most) mismatch(path, say("homebrew.kind.atMost", { limit: most }), value);
  };
  within(["attributeRange", 1], max, min);
  startingAttributes.forEach((value, index) => within(["startingAttributes", index], value, min, max));
  resources.forEach(({ start, max }, index) => within(["resources", index, "start"], start, 0, max));
}

/** Checks that a rule set of the right shape can be played, and that it has everything that it names. */
export function checkRulesetSense(ruleset: Ruleset): void {
  checkCount(ruleset.moves.length + (ruleset.actions?.length ?? 0));
  const shared = listRulesets().flatMap(({ states }) => states.map(({ id }) => id));
  const starting = distinct(["moves"], ruleset.moves);
  const names: Names = {
    attributes: distinct(["attributes"], ruleset.attributes),
    resources: distinct(["resources"], ruleset.resources),
    states: new Set([...distinct(["states"], ruleset.states), ...shared]),
    moves: new Set([...starting, ...distinct(["actions"], ruleset.actions)]),
  };
  checkNumbers(ruleset);
  checkAmong(["health"], ruleset.health, names.resources);
  checkAmong(["spells", "limit"], ruleset.spells?.limit, names.attributes);
  checkFormula(["damage"], ruleset.damage, ruleset.attributes);
  checkCalled(["downed"], ruleset.downed, names);

  const skills = distinct(["skills", "groups"], Object.values(ruleset.skills?.groups ?? {}).flat());
  checkAmong(["skills", "earned"], ruleset.skills?.earned, names.resources);
  checkAmong(["skills", "initiative"], ruleset.skills?.initiative, skills);
  ruleset.resources.forEach(({ skill }, index) => checkAmong(["resources", index, "skill"], skill, skills));
  ruleset.states.forEach(({ hinders, calls }, index) => {
    hinders?.forEach((id, at) => checkAmong(["states", index, "hinders", at], id, names.attributes));
    checkCalled(["states", index, "calls"], calls, names);
  });
  distinct(["reactions"], ruleset.reactions);
  ruleset.reactions?.forEach(({ resource }, at) =>
    checkAmong(["reactions", at, "resource"], resource, names.resources),
  );
  distinct(
    ["scales"],
    ruleset.scales.map(({ dice }) => dice),
  );
  ruleset.scales.forEach((scale, index) => checkScale(["scales", index], scale));

  const checkOwn = (path: Path, move: Move): void =>
    under(path, () => {
      if (!move.id.startsWith(`${ruleset.id}.`))
        mismatch(["id"], say("homebrew.kind.prefixed", { id: ruleset.id }), move.id);
      checkMoveSense(move, ruleset);
      checkNames(move, names);
    });
  for (const [band, outcome] of Object.entries(ruleset.everyMove ?? {})) {
    checkAmong(["everyMove", band], band, new Set(bandsOf(ruleset)));
    checkOwn(["everyMove", band], { id: `${ruleset.id}.`, ...outcome });
  }
  ruleset.moves.forEach((move, index) => checkOwn(["moves", index], move));
  ruleset.actions?.forEach((move, index) => {
    if (starting.has(move.id)) fail(say("homebrew.twice", { id: move.id }), ["actions", index]);
    checkOwn(["actions", index], move);
  });
}
