import { migratePreferencesWith } from "../format.ts";
import { characterRulesets } from "../../engine/registry.ts";
import { eidos } from "../../games/eidos/rules/eidos.ts";
import { CardData } from "./card-data.ts";
import { CharacterData } from "./character-data.ts";
import { ConveyanceData } from "../../games/eidos/foundry/conveyance-data.ts";
import { watchDefeat } from "./defeated.ts";
import { TiradaActor } from "./actor.ts";
import { TiradaItem, TiradaJournalEntry, TiradaJournalEntryPage } from "./documents.ts";
import { GearData } from "./gear-data.ts";
import { migratedCopy } from "./migrations/migrate.ts";
import { versioned } from "./migrations/versioned.ts";
import { MoveData } from "./move-data.ts";
import { NpcData } from "./npc-data.ts";
import { PartyData } from "../../features/party/foundry/party-data.ts";
import { SpellData } from "../../features/spellbook/foundry/spell-data.ts";
import { SkillData } from "../../features/skill-checks/foundry/skill-data.ts";
import { registerStatuses } from "./statuses.ts";
import { TalentData } from "../../features/skill-checks/foundry/talent-data.ts";
import { registerTokenHud } from "./token-hud.ts";
import { TravellerData } from "../../games/eidos/foundry/traveller-data.ts";

export function registerData(): void {
  Object.assign(CONFIG.Actor, { documentClass: TiradaActor });
  Object.assign(CONFIG.Item, { documentClass: TiradaItem });
  Object.assign(CONFIG.JournalEntry, { documentClass: TiradaJournalEntry });
  Object.assign(CONFIG.JournalEntryPage, { documentClass: TiradaJournalEntryPage });
  Object.assign(
    CONFIG.Actor.dataModels,
    versioned({
      character: CharacterData,
      npc: NpcData,
      party: PartyData,
      traveller: TravellerData,
    }),
  );
  Object.assign(
    CONFIG.Item.dataModels,
    versioned({
      move: MoveData,
      gear: GearData,
      spell: SpellData,
      skill: SkillData,
      talent: TalentData,
      conveyance: ConveyanceData,
    }),
  );
  Object.assign(CONFIG.ChatMessage.dataModels, versioned({ card: CardData }));
  migratePreferencesWith(migratedCopy);
  registerTokenHud();
  watchDefeat();
}

/** Tells tokens of every rule set's states and resources. It needs the languages. */
export function registerTokenData(): void {
  registerStatuses();
  const resources = characterRulesets().flatMap((ruleset) => ruleset.resources);
  const bars = new Set(resources.filter(({ max }) => max !== undefined).map(({ id }) => `resources.${id}`));
  const values = new Set(resources.filter(({ max }) => max === undefined).map(({ id }) => `resources.${id}.value`));
  CONFIG.Actor.trackableAttributes = {
    character: { bar: [...bars], value: [...values] },
    traveller: { bar: [], value: eidos.resources.map(({ id }) => `resources.${id}.value`) },
    npc: { bar: ["resources.hp"], value: ["armour"] },
  };
}
