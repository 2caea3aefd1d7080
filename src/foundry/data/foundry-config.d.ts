import type { CardData } from "./card-data.ts";
import type { CharacterData } from "./character-data.ts";
import type { GearData } from "./gear-data.ts";
import type { MoveData } from "./move-data.ts";
import type { NpcData } from "./npc-data.ts";
import type { PartyData } from "../../features/party/foundry/party-data.ts";
import type { SpellData } from "../../features/spellbook/foundry/spell-data.ts";
import type { SkillData } from "../../features/skill-checks/foundry/skill-data.ts";
import type { TalentData } from "../../features/skill-checks/foundry/talent-data.ts";
import type { ConveyanceData } from "../../games/eidos/foundry/conveyance-data.ts";
import type { TravellerData } from "../../games/eidos/foundry/traveller-data.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: true;
  }
  interface DataModelConfig {
    Actor: {
      character: typeof CharacterData;
      npc: typeof NpcData;
      party: typeof PartyData;
      traveller: typeof TravellerData;
    };
    Item: {
      move: typeof MoveData;
      gear: typeof GearData;
      spell: typeof SpellData;
      skill: typeof SkillData;
      talent: typeof TalentData;
      conveyance: typeof ConveyanceData;
    };
    ChatMessage: { card: typeof CardData };
  }
}
