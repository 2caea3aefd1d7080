import type { PostOptions } from "../../../engine/roll-types.ts";
import type { CheckChoices } from "./prepare-check.ts";
import type { RequestChoices } from "./prepare-request.ts";
import type { checkOdds, resolveCheck } from "./resolve-check.ts";

interface Opposed<Actor> {
  /** If left out, the user's first target, unless a difficulty is given. `null` for none. */
  opponent?: Actor | string | null | undefined;
}

export interface RollRequest<Actor> extends Omit<RequestChoices, "opponent">, Opposed<Actor>, PostOptions {
  /** A skill's id, or else `move`. */
  skill?: string;
  /** The id of a rule set's move, or of one that the characters hold. */
  move?: string;
  /** If left out, those members of the party whose rule set has that skill or move. */
  actors?: (Actor | string)[];
}

declare module "../../../engine/hook-types.ts" {
  interface RollKinds {
    check: true;
  }
}

declare module "../../../engine/roll-types.ts" {
  interface RollableKinds {
    skill: true;
  }
  interface RollOptions<Actor> extends Omit<CheckChoices, "opponent">, Opposed<Actor> {
    /** Post the task first, so that a companion can help before the roll. */
    askForHelp?: boolean;
  }

  interface FeatureCalls<Actor, Message> {
    resolveCheck: typeof resolveCheck;
    checkOdds: typeof checkOdds;
    /** Makes a check with a skill, whether or not the actor has it. */
    rollCheck(actor: Actor | string, skill: string, options?: RollOptions<Actor>): Promise<Message | undefined>;
    /** The GM asks characters for a check or a move, on one card. */
    requestRoll(options?: RollRequest<Actor>): Promise<Message | undefined>;
  }
}
