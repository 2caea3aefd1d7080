// The engine's own effects and kinds of card. Features and games add theirs by the same calls.
import { callCard } from "./card/call-card.ts";
import { harmCard } from "./card/harm-card.ts";
import { moveCard } from "./card/move-card.ts";
import { registerFeature } from "./feature.ts";

export * from "./effects/index.ts";
export * from "./write-move.ts";

registerFeature({ id: "core", cards: [moveCard, harmCard, callCard] });
