import { watchTableSkills } from "./actor-sheet.ts";
import { CharacterSheet } from "./character-sheet.ts";
import { GearSheet, MoveSheet, SpellSheet } from "./item-sheets.ts";
import { NpcSheet } from "./npc-sheet.ts";
import { PartySheet, watchPartyMembers } from "../../features/party/foundry/party-sheet.ts";
import { SkillSheet, TalentSheet } from "../../features/skill-checks/foundry/skill-item-sheets.ts";
import { ConveyanceSheet, TravellerSheet, watchDamageRows } from "../../games/eidos/foundry/traveller-sheet.ts";

export function registerSheets(): void {
  const { Actors, Items } = foundry.documents.collections;
  const sheets: [typeof Actors | typeof Items, string, object][] = [
    [Actors, "character", CharacterSheet],
    [Actors, "npc", NpcSheet],
    [Actors, "party", PartySheet],
    [Actors, "traveller", TravellerSheet],
    [Items, "conveyance", ConveyanceSheet],
    [Items, "gear", GearSheet],
    [Items, "move", MoveSheet],
    [Items, "spell", SpellSheet],
    [Items, "skill", SkillSheet],
    [Items, "talent", TalentSheet],
  ];
  for (const [collection, type, sheet] of sheets) {
    const options = { types: [type], makeDefault: true, label: "TIRADA.sheet.label" };
    collection.registerSheet("tirada", sheet as foundry.applications.api.DocumentSheetV2.AnyConstructor, options);
  }
  watchPartyMembers();
  watchTableSkills();
  watchDamageRows();
}
