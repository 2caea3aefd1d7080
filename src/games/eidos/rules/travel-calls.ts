import type { PostOptions } from "../../../engine/roll-types.ts";
import type { resolveAccident } from "./accidents.ts";

export type TravelOptions = Pick<PostOptions, "rollMode">;

declare module "../../../engine/hook-types.ts" {
  interface RollKinds {
    turn: true;
    accident: true;
  }
}

declare module "../../../engine/roll-types.ts" {
  interface RollableKinds {
    turn: true;
  }
  interface FeatureCalls<Actor, Message> {
    resolveAccident: typeof resolveAccident;
    /** Does what is due in a traveller's turn. */
    takeTurn(traveller: Actor | string, options?: TravelOptions): Promise<Message | undefined>;
    /** The GM calls an accident, with no event roll. */
    callAccident(traveller: Actor | string, options?: TravelOptions): Promise<Message | undefined>;
  }
}
