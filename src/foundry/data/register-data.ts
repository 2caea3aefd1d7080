import { characterRulesets } from "../../engine/registry.ts";
import { migratePreferencesWith } from "../format.ts";
import { setUpMember } from "../set-up-member.ts";
import { TiradaActor } from "./actor.ts";
import { CardData } from "./card-data.ts";
import { CharacterData } from "./character-data.ts";
import { watchDefeat } from "./defeated.ts";
import { TiradaItem, TiradaJournalEntry, TiradaJournalEntryPage } from "./documents.ts";
import { listActorTypes } from "./feature-types.ts";
import { GearData } from "./gear-data.ts";
import { addFields, addTypes, localizeLateModels } from "./install-models.ts";
import { migratedCopy } from "./migrations/migrate.ts";
import { versioned } from "./migrations/versioned.ts";
import { MoveData } from "./move-data.ts";
import { NpcData } from "./npc-data.ts";
import { nameNewStates, registerStatuses } from "./statuses.ts";
import { registerTokenHud } from "./token-hud.ts";

/** Gives Foundry the document classes and data models: the core's, and then those of every feature. */
export function registerData(): void {
  Object.assign(CONFIG.Actor, { documentClass: TiradaActor });
  Object.assign(CONFIG.Item, { documentClass: TiradaItem });
  Object.assign(CONFIG.JournalEntry, { documentClass: TiradaJournalEntry });
  Object.assign(CONFIG.JournalEntryPage, { documentClass: TiradaJournalEntryPage });
  Object.assign(CONFIG.ChatMessage.dataModels, versioned({ card: CardData }));
  addTypes("Actor", { character: { model: CharacterData }, npc: { model: NpcData } });
  addTypes("Item", { move: { model: MoveData }, gear: { model: GearData } });
  setUpMember("actorTypes", (types) => addTypes("Actor", types));
  setUpMember("itemTypes", (types) => addTypes("Item", types));
  setUpMember("actorFields", (fields) => addFields("Actor", fields));
  setUpMember("itemFields", (fields) => addFields("Item", fields));
  localizeLateModels();
  migratePreferencesWith(migratedCopy);
  registerTokenHud();
  nameNewStates();
  watchDefeat();
}

/** Tells tokens of every rule set's states and resources. Call it once the languages are loaded. */
export function registerTokenData(): void {
  registerStatuses();
  const resources = characterRulesets().flatMap((ruleset) => ruleset.resources);
  const bars = new Set(resources.filter(({ max }) => max !== undefined).map(({ id }) => `resources.${id}`));
  const values = new Set(resources.filter(({ max }) => max === undefined).map(({ id }) => `resources.${id}.value`));
  const ofFeatures = listActorTypes().flatMap(([type, definition]) =>
    definition?.tokenAttributes ? [[type, definition.tokenAttributes] as const] : [],
  );
  CONFIG.Actor.trackableAttributes = {
    character: { bar: [...bars], value: [...values] },
    ...Object.fromEntries(ofFeatures),
    npc: { bar: ["resources.hp"], value: ["armour"] },
  };
}
