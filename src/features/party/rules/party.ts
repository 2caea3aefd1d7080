import type { Clock, ActorSnapshot, World } from "../../../engine/actor-snapshot.ts";
import { say, type Text } from "../../../engine/text.ts";

export const POSITIONS = ["vanguard", "main", "rearguard"] as const;
export const PACES = ["slow", "fast", "running"] as const;

function isMember({ system }: ActorSnapshot, uuid: string): boolean {
  return system.members?.some((member) => member.uuid === uuid) ?? false;
}

/** The party that an actor is in or, where the world has just the one, that party. */
export function partyOf(world: World, uuid: string): ActorSnapshot | undefined {
  const parties = world.parties();
  return parties.find((party) => isMember(party, uuid)) ?? (parties.length === 1 ? parties[0] : undefined);
}

/** An actor first, then the characters of their rule set in their party or, if they are in none, at the table. */
export function companionsOf(world: World, actor: ActorSnapshot): ActorSnapshot[] {
  const members = world.parties().find((party) => isMember(party, actor.uuid))?.system.members;
  const others = members?.flatMap(({ uuid }) => world.actor(uuid) ?? []) ?? world.characters();
  return [
    actor,
    ...others.filter(({ uuid, system }) => uuid !== actor.uuid && system.ruleset === actor.system.ruleset),
  ];
}

export function clockName(id: string, { name }: Pick<Clock, "name">): Text {
  return name || (id === "investigation" ? say("clock.investigation") : say("clock.unnamed"));
}
