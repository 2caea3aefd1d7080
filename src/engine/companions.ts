import type { ActorSnapshot } from "./actor-snapshot.ts";
import { listFeatures } from "./feature.ts";
import type { World } from "./world.ts";

/** An actor first, then the characters of their rule set in their group or, if they are in none, at the table. */
export function companionsOf(world: World, actor: ActorSnapshot): ActorSnapshot[] {
  const groups = listFeatures().map(({ groupOf }) => groupOf?.(world, actor));
  const others = groups.find(Boolean) ?? world.characters();
  return [
    actor,
    ...others.filter(({ uuid, system }) => uuid !== actor.uuid && system.ruleset === actor.system.ruleset),
  ];
}
