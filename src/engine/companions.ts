import type { ActorSnapshot } from "./actor-snapshot.ts";
import { listFeatures } from "./feature.ts";
import type { World } from "./world.ts";

/** An actor, then the others in their group who play the same rule set. With no group, every such player character. */
export function companionsOf(world: World, actor: ActorSnapshot): ActorSnapshot[] {
  const groups = listFeatures().map(({ groupOf }) => groupOf?.(world, actor));
  const others = groups.find(Boolean) ?? world.characters();
  return [
    actor,
    ...others.filter(({ uuid, system }) => uuid !== actor.uuid && system.ruleset === actor.system.ruleset),
  ];
}
