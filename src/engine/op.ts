import { adjust, assign, baseValue, setCarried, setState, type Change, type Value } from "./change.ts";
import { derivedId } from "./derived-id.ts";
import { opsOfKind } from "./effect-kinds.ts";
import type { ResourceChange } from "./effect.ts";
import { armourOf } from "./gear.ts";
import { resourceLabel } from "./labels.ts";
import { opKindOf } from "./op-kinds.ts";
import { clockName } from "../features/party/rules/party.ts";
import { findRuleset, findState, stacks } from "./registry.ts";
import { RulesError } from "./rules-error.ts";
import type { Carried, ActorSnapshot, ItemSnapshot } from "./actor-snapshot.ts";
import { spellsOf } from "../features/spellbook/rules/spellbook.ts";
import { say, type Text } from "./text.ts";

/** An effect with its dice rolled and its choices made: one thing to do to one actor. */
export type Op =
  | { type: "damage"; amount: number; pierce?: boolean }
  | { type: "heal"; amount: number }
  | ({ type: "resource" } & ResourceChange)
  | { type: "attribute"; attribute: string; upTo: number }
  | { type: "state"; state: string }
  | { type: "clear"; states: string[] }
  | { type: "carry"; carried: Omit<Carried, "id"> }
  | { type: "use"; carried: string }
  | { type: "set"; item?: string; path: string; value: Value }
  | { type: "spend"; item: string }
  | { type: "restock" }
  | { type: "wear"; item: string }
  | { type: "memorise"; items: string[] }
  | { type: "mark"; mark: string }
  | { type: "clock"; clock: string; by: number }
  | { type: "module"; kind: string; data: unknown }
  | { type: "custom"; name: string; data: unknown };

/** What doing an op came to. */
export interface Done {
  changes: Change[];
  /** The armour that damage met. */
  armour?: number;
  /** The move that the change calls for. */
  calls?: string;
  /** The clock as the change left it. */
  clock?: { name: Text; full: boolean; secret: boolean };
}

export function healthOf({ system }: ActorSnapshot): string {
  const health = findRuleset(system.ruleset)?.health;
  return health && system.resources[health] ? health : "hp";
}

export class Unaffordable extends RulesError {}

/** Why a cost cannot be paid, if it cannot. */
export function shortfall(snapshot: ActorSnapshot, { resource, by = 0, cost }: ResourceChange): Text | undefined {
  const have = snapshot.system.resources[resource]?.value ?? 0;
  if (!cost || have >= -by) return undefined;
  return say("refusal.cost", {
    name: snapshot.name,
    resource: resourceLabel(snapshot.system.ruleset, resource),
    have,
    need: -by,
  });
}

function changeResource(snapshot: ActorSnapshot, change: ResourceChange): Change[] {
  const short = shortfall(snapshot, change);
  if (short) throw new Unaffordable(`cost: not enough ${change.resource}`, short);
  const { value = 0, max = 0 } = snapshot.system.resources[change.resource] ?? {};
  const gained = (change.set ?? value) + (change.by ?? 0) + Math.ceil((change.share ?? 0) * (max ?? 0));
  const path = `resources.${change.resource}.value`;
  // A number that a move sets is stored as it is, and an Active Effect adds to it as before.
  const from = change.set === undefined ? value : Math.max(0, Number(baseValue(snapshot, path) ?? 0));
  return adjust(snapshot, path, Math.max(gained, change.atLeast ?? -Infinity) - from);
}

function spend(snapshot: ActorSnapshot, { id, system }: ItemSnapshot): Change[] {
  if (system.weapon !== "thrown") return assign(snapshot, "empty", true, id);
  return (system.quantity ?? 1) > 1 ? adjust(snapshot, "quantity", -1, id) : assign(snapshot, "condition", "lost", id);
}

function changesOf(snapshot: ActorSnapshot, op: Exclude<Op, { type: "damage" }>, seed: string): Change[] {
  switch (op.type) {
    case "heal":
      return adjust(snapshot, `resources.${healthOf(snapshot)}.value`, Math.max(0, op.amount));
    case "resource":
      return changeResource(snapshot, op);
    case "attribute":
      // A passing bonus does not use up the room to improve for good.
      if (Number(baseValue(snapshot, `attributes.${op.attribute}`) ?? 0) >= op.upTo) return [];
      return adjust(snapshot, `attributes.${op.attribute}`, 1);
    case "state":
      if (!stacks(op.state) && snapshot.states.some(({ state }) => state === op.state)) return [];
      return setState(snapshot, { state: op.state, id: derivedId(seed) }, true);
    case "clear":
      return snapshot.states.flatMap((level) => (op.states.includes(level.state) ? setState(snapshot, level, false) : []));
    case "carry":
      return setCarried(snapshot, { ...op.carried, id: derivedId(seed) }, true);
    case "use":
      return setCarried(snapshot, { id: op.carried, source: "" }, false);
    case "set":
      return assign(snapshot, op.path, op.value, op.item);
    case "spend":
      return snapshot.items.flatMap((item) => (item.id === op.item ? spend(snapshot, item) : []));
    case "restock":
      return snapshot.items.flatMap((item) => (item.system.empty ? assign(snapshot, "empty", false, item.id) : []));
    case "wear": {
      const condition = snapshot.items.find(({ id }) => id === op.item)?.system.condition;
      return assign(snapshot, "condition", condition === "sound" ? "damaged" : "lost", op.item);
    }
    case "memorise":
      return spellsOf(snapshot).flatMap(({ id }) => assign(snapshot, "memorised", op.items.includes(id), id));
    case "mark":
      (snapshot.system.marks ??= {})[op.mark] ??= false;
      return assign(snapshot, `marks.${op.mark}`, true);
    case "module":
      return opsOfKind(op.kind, op.data, snapshot).flatMap(
        (each, index) => perform(snapshot, each, `${seed} ${index}`).changes,
      );
    case "custom":
      return opKindOf(op.name).perform(snapshot, op.data, seed);
    case "clock":
      return adjust(snapshot, `clocks.${op.clock}.value`, op.by);
  }
}

/** The move that some changes call for: a state's at its second level, or the rule set's at 0 health. */
function calledFor(snapshot: ActorSnapshot, changes: Change[]): string | undefined {
  const health = `resources.${healthOf(snapshot)}.value`;
  for (const change of snapshot.type === "character" ? changes : []) {
    if ("to" in change && change.path === health && !change.to) return findRuleset(snapshot.system.ruleset)?.downed;
    if ("state" in change && change.on && snapshot.states.filter(({ state }) => state === change.state).length > 1) {
      return findState(change.state)?.calls;
    }
  }
  return undefined;
}

/** Does an op to a copy of an actor. Whatever it creates gets an id derived from `seed`. */
export function perform(snapshot: ActorSnapshot, op: Op, seed: string): Done {
  const armour = op.type === "damage" && !op.pierce ? armourOf(snapshot) : 0;
  const changes =
    op.type === "damage"
      ? adjust(snapshot, `resources.${healthOf(snapshot)}.value`, -Math.max(0, op.amount - armour))
      : changesOf(snapshot, op, seed);
  const calls = calledFor(snapshot, changes);
  const done: Done = { changes, ...(armour && { armour }), ...(calls && { calls }) };
  const clock = op.type === "clock" && snapshot.system.clocks?.[op.clock];
  if (clock) done.clock = { name: clockName(op.clock, clock), full: clock.value >= clock.max, secret: clock.secret };
  return done;
}
