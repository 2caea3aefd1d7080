import { featuresOf, listFeatures, type Feature } from "../../engine/feature.ts";
import { findRuleset } from "../../engine/registry.ts";
import type * as members from "../../engine/roll-members.ts";
import type * as types from "../../engine/roll-types.ts";
import type { Ruleset } from "../../engine/ruleset.ts";

type Message = ChatMessage.Implementation;

declare module "../../engine/feature.ts" {
  interface Feature extends members.RollMembers<Actor.Implementation, Message, Item.Implementation> {}
}

// The published types, with Foundry's own classes filled in.
export type RollOptions = types.RollOptions<Actor.Implementation>;
export type Rolling = members.Rolling<Actor.Implementation, Message>;
export type RollableDefinition = members.RollableDefinition<Actor.Implementation, Message>;
export type RollLink = members.RollLink<Actor.Implementation>;

/** The rule set that an actor plays by. An NPC has none. */
export function rulesetOfRoller({ system }: Actor.Implementation): Ruleset | undefined {
  return "ruleset" in system ? findRuleset(String(system.ruleset)) : undefined;
}

/** The features that may have something for an actor to roll. */
export function featuresOfRoller(actor: Actor.Implementation): Feature[] {
  return actor.type === "npc" ? listFeatures() : featuresOf(rulesetOfRoller(actor));
}

/** One entry of a member that is a table, such as `opens`, from whichever feature has it. */
export function entryOf<Member extends "itemRolls" | "hotbarDrops" | "opens" | "links">(
  member: Member,
  key: string,
): NonNullable<Feature[Member]>[string] | undefined {
  const table = listFeatures()
    .map((feature) => feature[member])
    .find((each) => each && Object.hasOwn(each, key));
  return table?.[key] as NonNullable<Feature[Member]>[string] | undefined;
}

export function inOrder<T extends { order?: number }>(list: T[]): T[] {
  return list.toSorted((a, b) => (a.order ?? 100) - (b.order ?? 100));
}
