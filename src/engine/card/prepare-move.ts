import { bondWith } from "../../features/bonds/rules/bonds.ts";
import type { Mode } from "../dice.ts";
import { parseFormula, printFormula } from "../formula.ts";
import { damageOf, weaponsFor } from "../gear.ts";
import { attributeLabel, moveAttributeLabel, stateLabel } from "../labels.ts";
import { scaleOf } from "../move-scale.ts";
import { effectsOf, type Move } from "../move.ts";
import { companionsOf, partyOf } from "../../features/party/rules/party.ts";
import { findRuleset, findState, rulesetOfMove } from "../registry.ts";
import { refuse, refuseWith } from "../rules-error.ts";
import type { Ruleset } from "../ruleset.ts";
import { refOf, type Ref, type ActorSnapshot, type ItemSnapshot, type World } from "../actor-snapshot.ts";
import { chooseSpell, greaterEffects } from "../../features/spellbook/rules/spellbook.ts";
import { say, textOf, type Text } from "../text.ts";
import type { Modifier } from "./line.ts";
import type { MoveStart } from "./move-start.ts";
import { unaffordable } from "./play-outcome.ts";
import { reasonsFor } from "./reasons.ts";
import { rollModifiers, type RollChoices } from "./roll-modifiers.ts";

/** What the roller chooses before the dice. Everything has a default. */
export interface MoveChoices extends RollChoices {
  attribute?: string;
  /** The values of attributes that the move uses and the roller's sheet lacks, such as `{ debt: 2 }`. */
  values?: Record<string, number>;
  /** The answer to the move's question, such as `"flee"`. */
  given?: string;
  secondEffort?: boolean;
  /** The id of the weapon or spell to use, or `""` for no weapon. */
  item?: string;
  /** The uuid of the ally that the move is for. */
  ally?: string;
  damageMode?: Mode;
}

export interface MoveSetting {
  move: Move;
  actor: ActorSnapshot;
  world: World;
  targets: Ref[];
  /** The dice that the table has chosen for a rule set. */
  diceFor?: (ruleset: string) => string | undefined;
  /** The ids of the spells whose last card is still open. */
  busy?: string[];
}

export function rulesetFor(move: Move, actor: ActorSnapshot): Ruleset | undefined {
  return rulesetOfMove(move) ?? findRuleset(actor.system.ruleset);
}

/** The move's own copy for a card: the rule set's effects folded in, and its formulas read while they can be refused. */
function copyForCard(move: Move, ruleset: Ruleset | undefined, actor: ActorSnapshot): Move {
  const copy = JSON.parse(JSON.stringify(move)) as Move;
  for (const [band, { effects = [] }] of Object.entries(ruleset?.everyMove ?? {})) {
    if (copy.bands)
      copy.bands[band] = { ...copy.bands[band], effects: [...(copy.bands[band]?.effects ?? []), ...effects] };
  }
  for (const effect of effectsOf(copy)) {
    if ("formula" in effect && effect.formula !== undefined) {
      effect.formula = printFormula(parseFormula(effect.formula, actor.system.attributes));
    }
  }
  for (const settled of [
    "adds",
    "subtracts",
    "approaches",
    "bonus",
    "ally",
    "uses",
    "scale",
    "setup",
    "reasons",
    "minusStates",
    "bare",
  ] as const)
    delete copy[settled];
  return copy;
}

export function attributesFor(move: Move, { secondEffort }: MoveChoices): string[] {
  const retry = secondEffort ? effectsOf(move).find((effect) => effect.type === "secondEffort") : undefined;
  if (secondEffort && !retry) refuse("refusal.noSecondEffort", { move: textOf(move, "name") });
  return retry?.attribute ? [retry.attribute] : (move.adds ?? []);
}

/** The attributes that a roll may use and that the roller's sheet lacks, so that their values must be given. */
export function missingAttributes({ move, actor }: MoveSetting, choices: MoveChoices): string[] {
  const used = move.bands && !move.bare ? [...attributesFor(move, choices), ...(move.subtracts ?? [])] : [];
  return [...new Set(used)].filter((id) => !Object.hasOwn(actor.system.attributes, id));
}

function attributeModifier({ move, actor }: MoveSetting, { values }: MoveChoices, id: string, sign: 1 | -1): Modifier {
  const source = moveAttributeLabel(move, actor.system.ruleset, id);
  const holder = [actor.system.attributes, values].find((each) => each && Object.hasOwn(each, id));
  const value = holder?.[id] ?? refuse("paste.needsValue", { name: actor.name, attribute: source });
  if (!Number.isSafeInteger(value)) refuse("refusal.bonus", { value: String(value) });
  return { source, value: value && sign * value };
}

function chooseAnswer({ move }: MoveSetting, chosen: string | undefined): string | undefined {
  if (!move.setup) return undefined;
  const given = chosen ?? move.setup.usual;
  return move.setup.answers.find((id) => id === given) ?? refuse("refusal.setup", { question: textOf(move, "setup") });
}

function chooseAttribute({ move, actor }: MoveSetting, choices: MoveChoices): string | undefined {
  const allowed = attributesFor(move, choices);
  const attribute = choices.attribute ?? allowed[0];
  if (attribute === undefined) return undefined;
  if (!allowed.includes(attribute)) {
    if (!Object.hasOwn(actor.system.attributes, attribute)) refuse("refusal.attribute", { attribute });
    refuse("refusal.wrongAttribute", {
      move: textOf(move, "name"),
      attribute: attributeLabel(actor.system.ruleset, attribute),
    });
  }
  return attribute;
}

function chooseItem({ move, actor }: MoveSetting, chosen: string | undefined): ItemSnapshot | undefined {
  if (move.uses === "spell") return chooseSpell(actor, chosen);
  if (!move.uses || chosen === "") return undefined;
  const weapons = weaponsFor(actor, move.uses);
  if (chosen === undefined) return weapons[0];
  return weapons.find(({ id }) => id === chosen) ?? refuse("refusal.weapon", { name: actor.name, item: chosen });
}

function chooseAlly({ move, actor, world, targets }: MoveSetting, chosen: string | undefined): ActorSnapshot | undefined {
  if (!move.ally) return undefined;
  const uuid = chosen ?? targets.find((target) => world.actor(target.uuid)?.type === "character")?.uuid;
  if (uuid === actor.uuid) refuse("refusal.self");
  const ally = world.actor(uuid ?? "");
  return ally?.type === "character" ? ally : refuse("refusal.noAlly");
}

function objectionsTo({ move, actor, busy }: MoveSetting, weapon: ItemSnapshot | undefined): Text[] {
  if (weapon && move.uses === "spell") {
    if (busy?.includes(weapon.id)) return [say("objection.busy", { item: weapon.name })];
    return weapon.system.memorised ? [] : [say("objection.unmemorised", { item: weapon.name })];
  }
  if (weapon?.system.empty) return [say("objection.empty", { item: weapon.name })];
  return move.uses === "ranged" && !weapon ? [say("objection.unarmed", { name: actor.name })] : [];
}

/** Refuses a move that could not be paid for, whichever way it went. */
function checkCosts({ move, actor, world }: MoveSetting): void {
  const options = (move.pick?.from ?? []).map((id) => unaffordable(world, actor, move.options?.[id]));
  const reason = unaffordable(world, actor, move) ?? (options.every(Boolean) ? options[0] : undefined);
  if (reason) refuseWith(reason);
}

function ownModifiers(
  setting: MoveSetting,
  choices: MoveChoices,
  attribute: string | undefined,
  ally: ActorSnapshot | undefined,
): Modifier[] {
  const { move, actor } = setting;
  const modifiers: Modifier[] = [];
  if (move.bare) return modifiers;
  if (attribute) {
    modifiers.push(attributeModifier(setting, choices, attribute, 1));
    for (const state of new Set(actor.states.map((each) => each.state))) {
      if (findState(state)?.hinders?.includes(attribute))
        modifiers.push({ source: stateLabel(state), mode: "disadvantage" });
    }
  }
  for (const id of move.subtracts ?? []) modifiers.push(attributeModifier(setting, choices, id, -1));
  if (ally && move.ally === "bond")
    modifiers.push({ source: say("roll.bond", { name: ally.name }), value: bondWith(actor, ally) });
  for (const state of new Set(move.minusStates ? actor.states.map((each) => each.state) : [])) {
    const value = -actor.states.filter((each) => each.state === state).length;
    if (findState(state)) modifiers.push({ source: stateLabel(state), value });
  }
  if (move.bonus) modifiers.push({ source: textOf(move, "name"), value: move.bonus });
  return modifiers;
}

/** Settles everything about a move but its faces, or throws the reason why it cannot be made. */
export function prepareMove(setting: MoveSetting, choices: MoveChoices): MoveStart {
  const { move, actor, world, targets } = setting;
  const ruleset = rulesetFor(move, actor);
  const attribute = chooseAttribute(setting, choices);
  const given = chooseAnswer(setting, choices.given);
  const weapon = chooseItem(setting, choices.item);
  const spell = move.uses === "spell" ? weapon : undefined;
  const ally = chooseAlly(setting, choices.ally);
  checkCosts(setting);

  const start: MoveStart = { kind: "move", actor: refOf(actor), move: copyForCard(move, ruleset, actor) };
  const effects = effectsOf(move);
  const objections = objectionsTo(setting, weapon);
  if (ruleset) start.ruleset = ruleset.id;
  if (attribute) start.attribute = attribute;
  if (given) start.given = given;
  if (weapon) start.item = { id: weapon.id, name: weapon.name, ...(spell && greaterEffects(actor, spell)) };
  if (ally) start.ally = refOf(ally);
  if (objections.length) start.objections = objections;
  const harmless = spell !== undefined && !spell.system.damage;
  if (effects.some((effect) => effect.type === "suffer" || (effect.type === "deal" && (effect.formula || !harmless)))) {
    start.targets = targets;
  }
  if (!harmless && effects.some((effect) => effect.type === "deal" && !effect.formula)) {
    start.damage = { formula: damageOf(actor, weapon) };
    if (weapon?.system.pierce || actor.system.pierce) start.damage.pierce = true;
    if (choices.damageMode && choices.damageMode !== "normal") start.damage.mode = choices.damageMode;
  }
  const party = partyOf(world, actor.uuid);
  if (effects.some(({ type }) => type === "each")) start.party = companionsOf(world, actor).map(refOf);
  if (party && effects.some(({ type }) => type === "clock")) start.group = refOf(party);
  if (move.bands) {
    const reasons = reasonsFor(move, { actor, party, given, spell });
    const known = [...ownModifiers(setting, choices, attribute, ally), ...reasons];
    const { modifiers, mode } = move.bare
      ? { modifiers: [], mode: "normal" as const }
      : rollModifiers(actor, choices, known, ruleset);
    const scale = scaleOf(move, ruleset, ruleset && setting.diceFor?.(ruleset.id));
    start.roll = { scale, modifiers, mode, faces: [], ...(choices.secondEffort && { secondEffort: true }) };
  }
  return start;
}
