import { registerFeature } from "../../../engine/feature.ts";
import { keyed, whole, type WholeField } from "../../../foundry/data/fields.ts";
import "../rules/index.ts";

type Counts = Record<"hold" | "spent", foundry.data.fields.TypedObjectField<WholeField>>;

function counts(): Counts {
  return { hold: keyed(whole(0, 0)), spent: keyed(whole(0, 0)) };
}

registerFeature({
  id: "bonuses",
  actorFields: { character: counts, npc: counts },
});
