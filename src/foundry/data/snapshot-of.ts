import { t } from "../words.ts";
import { findRuleset } from "../../engine/registry.ts";
import type { ActorData, Bond, ItemData, Sheet, SheetItem, Skill, World } from "../../engine/actor-snapshot.ts";
import type { StoredValue } from "../../engine/stored-value.ts";
import { actorName, findActor } from "./find-actor.ts";
import { nameOf, shippedFlags } from "./shipped-text.ts";
import { statesOf } from "./state-effects.ts";
import { storedValues } from "./stored-values.ts";

function plain<T>(system: unknown): T {
  const { notes, description, receipts, definition, ...rest } = (
    system as { toObject(source: boolean): Record<string, unknown> }
  ).toObject(false);
  return JSON.parse(JSON.stringify(rest)) as T;
}

export function itemOf(item: Item.Implementation): SheetItem {
  const { text: shippedId } = shippedFlags(item);
  const system = plain<ItemData>(item.system);
  return { id: item.id ?? "", type: item.type, name: nameOf(item._source), ...(shippedId && { shippedId }), system };
}

function systemOf(actor: Actor.Implementation): ActorData {
  const lacking: ActorData = {
    ruleset: "",
    attributes: {},
    resources: {},
    armour: 0,
    damage: "",
    carried: [],
    bonds: [],
  };
  const system = { ...lacking, ...plain<Partial<ActorData>>(actor.system) };
  const attributes = findRuleset(system.ruleset)?.attributes;
  if (attributes) system.attributes = Object.fromEntries(attributes.map((id) => [id, system.attributes[id] ?? 0]));
  system.bonds = system.bonds.map((bond: Bond & { key?: string }) => ({
    ...bond,
    text: (bond.key && t(bond.key)) || bond.text,
  }));
  // A member who has been deleted holds no position.
  if (system.members) system.members = system.members.filter(({ uuid }) => findActor(uuid));
  return system;
}

/** Copies an actor's data and items only if they are read. Most cards ask no more than whether it is still there. */
function lazySheetOf(actor: Actor.Implementation): Sheet {
  const { text: shippedId } = shippedFlags(actor);
  let system: ActorData | undefined;
  let stored: Record<string, StoredValue> | undefined;
  let items: SheetItem[] | undefined;
  return {
    uuid: actor.uuid,
    name: actorName(actor),
    type: actor.type,
    ...(shippedId && { shippedId }),
    states: statesOf(actor),
    get stored(): Record<string, StoredValue> {
      return (stored ??= storedValues(actor));
    },
    get system(): ActorData {
      return (system ??= systemOf(actor));
    },
    get items(): SheetItem[] {
      return (items ??= actor.items.contents.toSorted((a, b) => a.sort - b.sort).map(itemOf));
    },
  };
}

/** A copy of an actor for the rules, which are free to change it. */
export function sheetOf(actor: Actor.Implementation): Sheet {
  return { ...lazySheetOf(actor) };
}

/** Whether an actor is of a type that a player plays. */
export function isPlayable({ type }: { type: string }): boolean {
  return type === "character" || type === "traveller";
}

export function playerCharacters(): Actor.Implementation[] {
  return game.actors.filter((actor) => isPlayable(actor) && actor.hasPlayerOwner);
}

let openCards: NonNullable<World["cards"]> = () => [];

/** The chat, which knows which cards are open, tells the world where to ask. */
export function findOpenCardsWith(source: typeof openCards): void {
  openCards = source;
}

function tableSkills(): Skill[] {
  const own = game.items.filter((item) => item.type === "skill").map(itemOf);
  return own.map(({ id, name, system: { key = id, group = "" } }) => ({ id: key, name, group }));
}

/** The world as the rules see it at this moment. It copies each actor once, so it must not be kept. */
export function currentWorld(): World {
  const sheets = new Map<string, Sheet | undefined>();
  const actor = (uuid: string): Sheet | undefined => {
    if (!sheets.has(uuid)) {
      const found = findActor(uuid);
      sheets.set(uuid, found && lazySheetOf(found));
    }
    return sheets.get(uuid);
  };
  const copies = (actors: Actor.Implementation[]): Sheet[] => actors.flatMap(({ uuid }) => actor(uuid) ?? []);
  return {
    actor,
    skills: tableSkills,
    cards: openCards,
    characters: () => copies(playerCharacters()),
    parties: () => copies(game.actors.filter(({ type }) => type === "party")),
  };
}
