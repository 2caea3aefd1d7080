import type { CardData } from "./card-data.ts";
import type { CharacterData } from "./character-data.ts";
import type { ActorModels, ItemModels } from "./feature-types.ts";
import type { GearData } from "./gear-data.ts";
import type { MoveData } from "./move-data.ts";
import type { NpcData } from "./npc-data.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: true;
  }
  interface DataModelConfig {
    Actor: AllActorModels;
    Item: AllItemModels;
    ChatMessage: { card: typeof CardData };
  }
}

interface AllActorModels extends ActorModels {
  character: typeof CharacterData;
  npc: typeof NpcData;
}

interface AllItemModels extends ItemModels {
  move: typeof MoveData;
  gear: typeof GearData;
}
