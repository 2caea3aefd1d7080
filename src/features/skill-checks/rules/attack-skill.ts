import type { ItemSnapshot } from "../../../engine/actor-snapshot.ts";

/** The skill that an attack with a weapon is rolled with. */
export function attackSkill({ system }: ItemSnapshot): string {
  return system.weapon === "melee" ? "melee" : "shoot";
}
