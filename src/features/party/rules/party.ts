import type { ActorSnapshot } from "../../../engine/actor-snapshot.ts";
import { listRulesets } from "../../../engine/registry.ts";
import { say, textOf, type Text } from "../../../engine/text.ts";
import type { World } from "../../../engine/world.ts";

export const POSITIONS = ["vanguard", "main", "rearguard"] as const;
export const PACES = ["slow", "fast", "running"] as const;

export interface Clock {
  /** If blank, the name that a rule set gives its id. */
  name: string;
  value: number;
  max: number;
  secret: boolean;
}

declare module "../../../engine/actor-snapshot.ts" {
  interface ActorData {
    members?: { uuid: string; position: string }[];
    pace?: string;
    clocks?: Record<string, Clock>;
  }
}

declare module "../../../engine/ruleset.ts" {
  interface Ruleset {
    /** A new party starts with these clocks. The name of each is the text `clock-<id>`. */
    party?: { clocks?: string[] };
  }
}

/** The party that an actor is a member of. */
export function ownParty(world: World, uuid: string): ActorSnapshot | undefined {
  return world.actorsOfType("party").find(({ system }) => system.members?.some((member) => member.uuid === uuid));
}

/** The party that an actor is in or, where the world has just the one, that party. */
export function partyOf(world: World, uuid: string): ActorSnapshot | undefined {
  const [only, another] = world.actorsOfType("party");
  return ownParty(world, uuid) ?? (another ? undefined : only);
}

/** The ids of the clocks that rule sets give a new party. */
export function usualClocks(): string[] {
  return [...new Set(listRulesets().flatMap(({ party }) => party?.clocks ?? []))];
}

export function clockName(id: string, { name }: Pick<Clock, "name">): Text {
  const ruleset = listRulesets().find(({ party }) => party?.clocks?.includes(id));
  return name || { firstOf: [...(ruleset ? [textOf(ruleset, `clock-${id}`)] : []), say("clock.unnamed")] };
}
