import type { Card } from "./card/card.ts";
import type { Mode } from "./dice.ts";
import type { StoredValue } from "./stored-value.ts";
import type { Text } from "./text.ts";

/** An actor as a card remembers it, so that the card still reads when the actor is gone. */
export interface Ref {
  uuid: string;
  name: string;
}

export interface Resource {
  value: number;
  max: number | null;
}

/** Something granted to a later roll. */
export interface Carried {
  id: string;
  source: Text;
  bonus?: number;
  mode?: Mode;
  /** It waits until the player chooses a roll for it. */
  offered?: boolean;
  /** It passes a check without a roll. */
  passes?: boolean;
}

export interface Bond {
  id: string;
  /** The uuid or shipped id of the character named. If blank, the name is looked for in the text. */
  with: string;
  text: string;
}

export const ASPECTS = ["damage", "duration", "targets"] as const;
export type Aspect = (typeof ASPECTS)[number];

export interface ItemData {
  weapon?: "" | "melee" | "ranged" | "thrown";
  /** A formula that replaces the wielder's damage or, if it starts with a sign, adds to it. */
  damage?: string;
  pierce?: boolean;
  armour?: number;
  equipped?: boolean;
  quantity?: number;
  /** Out of ammunition. */
  empty?: boolean;
  condition?: "sound" | "damaged" | "lost";
  headgear?: string;
  domain?: string;
  mastered?: boolean;
  memorised?: boolean;
  /** The spell is to be memorised at the next long rest. */
  read?: boolean;
  /** What each greater effect does: words or, for damage, a formula to add. */
  greater?: Record<Aspect, string>;
  /** A skill's stable id. */
  key?: string;
  group?: string;
  level?: number;
  /** The skills that a talent adds `bonus` to. */
  skills?: string[];
  bonus?: number;
  always?: boolean;
  /** A conveyance's kind, and that of its animal. */
  kind?: string;
  animal?: string;
  flies?: boolean;
}

export interface ItemSnapshot {
  id: string;
  type: string;
  name: Text;
  shippedId?: string;
  system: ItemData;
}

export interface Skill {
  id: string;
  name: Text;
  group: string;
}

export interface Clock {
  /** If blank, the shipped name for its id. */
  name: string;
  value: number;
  max: number;
  secret: boolean;
}

export interface ActorData {
  ruleset: string;
  attributes: Record<string, number>;
  resources: Record<string, Resource>;
  armour: number;
  damage: string;
  /** Its own damage ignores armour. */
  pierce?: boolean;
  /** An NPC whose skill levels are hidden from the players who roll against it. */
  secret?: boolean;
  carried: Carried[];
  bonds: Bond[];
  /** The once-only options that have been picked, by `markOf`. */
  marks?: Record<string, boolean>;
  domains?: string[];
  /** In place of the rule set's limit on memorised spells. */
  spellLimit?: number | null;
  members?: { uuid: string; position: string }[];
  pace?: string;
  clocks?: Record<string, Clock>;
  species?: string;
  eido?: string;
  besideSea?: boolean;
  lar?: boolean;
  travel?: string;
  conveyance?: string;
  animals?: { kind: string; modifier: number }[];
}

/** A plain copy of an actor: all that the rules know of one. */
export interface ActorSnapshot extends Ref {
  type: string;
  /** The stable id of the shipped actor that this is a copy of. */
  shippedId?: string;
  /** The values as they are shown, with Active Effects applied. */
  system: ActorData;
  /** By path under `system`, the values that are not stored as they are shown. */
  stored?: Record<string, StoredValue>;
  /** One entry for each level of each state, with the id of its effect. It has `more` if that is not only the state. */
  states: { id: string; state: string; more?: true }[];
  items: ItemSnapshot[];
}

/** What the rules may look up. It shapes the choices on offer, never what an earlier choice did. */
export interface World {
  actor(uuid: string): ActorSnapshot | undefined;
  /** Every player character. */
  characters(): ActorSnapshot[];
  parties(): ActorSnapshot[];
  /** The table's own skills. */
  skills?(): Skill[];
  /** The cards that are waiting for a choice, oldest first. */
  cards?(): { id: string; card: Card }[];
}

/** A copy that can be changed without touching the original. */
export function copyOfSnapshot(snapshot: ActorSnapshot): ActorSnapshot {
  const stored = Object.entries(snapshot.stored ?? {}).map(([path, each]) => [path, { ...each }] as const);
  return { ...(JSON.parse(JSON.stringify(snapshot)) as ActorSnapshot), stored: Object.fromEntries(stored) };
}

export function refOf({ uuid, name }: Ref): Ref {
  return { uuid, name };
}
