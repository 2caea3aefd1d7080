import { actorFields, type ActorSchema } from "./actor-fields.ts";
import { flag } from "./fields.ts";

type NpcSchema = ActorSchema & Record<"pierce" | "secret", ReturnType<typeof flag>>;

export const NPC_HEALTH = 6;

/** A monster or a bystander, the same in every rule set. */
export class NpcData extends foundry.abstract.TypeDataModel<NpcSchema, Actor.Implementation> {
  static override defineSchema(): NpcSchema {
    return { ...actorFields(), pierce: flag(), secret: flag() };
  }

  override prepareBaseData(): void {
    const hp = (this.resources.hp ??= { value: NPC_HEALTH, max: NPC_HEALTH });
    hp.max ??= Math.max(hp.value, NPC_HEALTH);
  }
}
