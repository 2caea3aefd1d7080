import { derivedId } from "../../engine/derived-id.ts";
import type { ActorSnapshot } from "../../engine/actor-snapshot.ts";
import { statesRulesetOfActor } from "./actor-ruleset.ts";
import { allLooksOfState, ALWAYS_SHOWN, lookOfState } from "./statuses.ts";

type Owner = Actor.Implementation;
type Effect = ActiveEffect.Implementation;

/** One level of a state, coming or going. `id` is that of the effect that gives it. */
export interface StateChange {
  state: string;
  id: string;
  on: boolean;
}

/** Makes a write. The referee passes one that turns a refusal into a reason. */
type Writer = (write: () => Promise<unknown>) => Promise<unknown>;

/** Two copies of an item hold effects with the same id, so an item's effect is named with its item. */
function idOf({ id, parent }: Effect): string {
  return parent instanceof Item ? `${parent.id}.${id}` : (id ?? "");
}

function effectAt(actor: Owner, id: string): Effect | undefined {
  const [first = "", second] = id.split(".");
  return second ? actor.items.get(first)?.effects.get(second) : actor.effects.get(first);
}

/** An actor's states as Foundry counts them: with those from items, and without any disabled or expired. */
export function statesOf(actor: Owner): ActorSnapshot["states"] {
  return actor.appliedEffects.flatMap((effect) =>
    [...effect.statuses].map((state) => ({ id: idOf(effect), state, ...(!isBare(effect) && { more: true as const }) })),
  );
}

/** Gives an actor one more level of a state, with its icon on the token. `more` is added to the effect's data. */
export async function addState(actor: Owner, state: string, more: object = {}): Promise<Effect[]> {
  const { name, img } = lookOfState(state, statesRulesetOfActor(actor));
  // Foundry throws on a status that it does not list, as when an undo restores one of a deleted rule set.
  const data = CONFIG.statusEffects.some(({ id }) => id === state)
    ? (await ActiveEffect.implementation.fromStatusEffect(state)).toObject()
    : { statuses: [state] };
  const effect = { ...data, name, img, ...ALWAYS_SHOWN, ...more };
  return (await actor.createEmbeddedDocuments("ActiveEffect", [effect], { keepId: "_id" in more })) ?? [];
}

/** Whether an effect is a state and nothing more, so that `addState` could make it again. */
function isBare(effect: Effect): boolean {
  const [state, ...others] = effect.statuses;
  if (!state || others.length || effect.parent instanceof Item || effect.description) return false;
  const has = (path: string): unknown => foundry.utils.getProperty(effect._source, path);
  // v14 keeps the changes under `system`, and stores a duration as one value with units.
  const changes = has("system.changes") ?? has("changes");
  const units = has("duration.units") ? ["value", "expiry"] : ["seconds", "rounds", "turns"];
  const timed = units.some((key) => has(`duration.${key}`));
  // Its name is in the language of whoever made it, so the usual picture is enough.
  const looksUsual = allLooksOfState(state).some(({ name, img }) => effect.img === img || effect.name === name);
  return !(Array.isArray(changes) && changes.length) && !timed && looksUsual;
}

/** The update that removes these states from an effect, or disables the effect if it has no others. */
function ending(effect: Effect, states: string[]): object {
  const statuses = [...effect.statuses].filter((state) => !states.includes(state));
  return statuses.length ? { statuses } : { disabled: true };
}

async function restore(actor: Owner, id: string, states: string[], writer: Writer): Promise<void> {
  const effect = effectAt(actor, id);
  if (!effect) {
    // The effect was on an item that has been deleted, so there is nothing to restore.
    if (id.includes(".")) return;
    await writer(() => addState(actor, states[0] ?? "", { _id: id, ...(states.length > 1 && { statuses: states }) }));
    return;
  }
  const statuses = [...new Set([...(effect.disabled ? [] : effect.statuses), ...states])];
  const update: object = { disabled: false, statuses };
  if (effect.disabled || statuses.length > effect.statuses.size) await writer(() => effect.update(update));
  if (effectAt(actor, id)?.active || effect.parent instanceof Item) return;
  // The effect has expired, and enabling it does not bring it back. So each state gets a new effect.
  for (const state of states) await restore(actor, derivedId(`${id} ${state}`), [state], writer);
}

/**
 * Adds and ends levels of states. Doing so twice changes nothing more. An effect that is only a state is deleted. Any
 * other is disabled or, if it has other states, loses just these, so that the change can be taken back.
 */
export async function changeStates(
  actor: Owner,
  changes: StateChange[],
  writer: Writer = (write) => write(),
): Promise<void> {
  const last = [...new Map(changes.map((change) => [`${change.id} ${change.state}`, change])).values()];
  const ids = (on: boolean): Set<string> => new Set(last.filter((each) => each.on === on).map(({ id }) => id));
  const states = (id: string, on: boolean): string[] =>
    last.filter((each) => each.id === id && each.on === on).map(({ state }) => state);

  const ended = [...ids(false)]
    .flatMap((id) => effectAt(actor, id) ?? [])
    .filter((effect) => !effect.disabled && states(idOf(effect), false).some((state) => effect.statuses.has(state)));
  const [bare, kept] = [ended.filter(isBare).map(idOf), ended.filter((effect) => !isBare(effect))];
  if (bare.length) await writer(() => actor.deleteEmbeddedDocuments("ActiveEffect", bare));
  for (const effect of kept) await writer(() => effect.update(ending(effect, states(idOf(effect), false))));
  for (const id of ids(true)) await restore(actor, id, states(id, true), writer);
}

/** Ends a state or, given a number, only so many of its levels, the actor's own and latest first. */
export function endState(actor: Owner, state: string, levels = Infinity): Promise<void> {
  const held = statesOf(actor).filter((each) => each.state === state);
  const ownLast = held.toSorted((a, b) => Number(b.id.includes(".")) - Number(a.id.includes(".")));
  return changeStates(
    actor,
    ownLast.slice(-levels).map((each) => ({ ...each, on: false })),
  );
}
