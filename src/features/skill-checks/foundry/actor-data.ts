import { findRuleset } from "../../../engine/registry.ts";
import { CharacterData } from "../../../foundry/data/character-data.ts";
import {
  flag,
  keyed,
  text,
  whole,
  type FlagField,
  type TextField,
  type WholeField,
} from "../../../foundry/data/fields.ts";
import { levelIn } from "./skill-data.ts";

type CharacterFields = {
  /** By resource, what is added to a maximum that follows from a skill. */
  bonuses: foundry.data.fields.TypedObjectField<WholeField>;
  /** What drives the character, in the player's words. */
  drive: TextField;
};

type NpcFields = {
  /** Its skill levels are hidden from the players who roll against it. */
  secret: FlagField;
};

declare module "../../../foundry/data/feature-fields.ts" {
  interface AddedToCharacter extends CharacterFields {}
  interface AddedToNpc extends NpcFields {}
}

export function characterFields(): CharacterFields {
  return { bonuses: keyed(whole()), drive: text() };
}

export function npcFields(): NpcFields {
  return { secret: flag() };
}

/** Runs before Active Effects are applied, so that an effect on a maximum is not overwritten. */
export function setMaximumsFromSkills(actor: Actor.Implementation): void {
  const system: unknown = actor.system;
  if (!(system instanceof CharacterData)) return;
  for (const { id, max = 0, skill } of findRuleset(system.ruleset)?.resources ?? []) {
    const resource = system.resources[id];
    if (skill && resource) resource.max = Math.max(0, max + levelIn(actor, skill) + (system.bonuses[id] ??= 0));
  }
}

/** Adds to each maximum what Active Effects have added to its bonus. */
export function addEffectsToMaximums(actor: Actor.Implementation): void {
  const system: unknown = actor.system;
  if (!(system instanceof CharacterData)) return;
  for (const { id, skill } of findRuleset(system.ruleset)?.resources ?? []) {
    const resource = system.resources[id];
    const added = (system.bonuses[id] ?? 0) - (system._source.bonuses[id] ?? 0);
    if (skill && resource) resource.max = Math.max(0, (resource.max ?? 0) + added);
  }
}
