import { actorFields, type ActorSchema } from "./actor-fields.ts";
import type { AddedToNpc, AsSchema } from "./feature-fields.ts";
import { flag, type FlagField } from "./fields.ts";

type NpcSchema = ActorSchema & { pierce: FlagField };

export const NPC_HEALTH = 6;

/** A monster or a bystander, the same in every rule set. */
export class NpcData extends foundry.abstract.TypeDataModel<NpcSchema & AsSchema<AddedToNpc>, Actor.Implementation> {
  static override defineSchema(): NpcSchema {
    return { ...actorFields(), pierce: flag() };
  }

  override prepareBaseData(): void {
    const hp = (this.resources.hp ??= { value: NPC_HEALTH, max: NPC_HEALTH });
    hp.max ??= Math.max(hp.value, NPC_HEALTH);
  }
}
