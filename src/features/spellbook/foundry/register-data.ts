import { registerFeature } from "../../../engine/feature.ts";
import { icon } from "../../../foundry/icons.ts";
import { casterFields } from "./caster-data.ts";
import { SpellData } from "./spell-data.ts";

registerFeature({
  id: "spellbook",
  itemTypes: { spell: { model: SpellData, icon: icon("spell") } },
  actorFields: { character: casterFields },
});
