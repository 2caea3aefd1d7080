import type { Stage } from "./stage.ts";

/** The part of Chai's `assert` that the stories use. */
export interface Assert {
  isOk(value: unknown, message?: string): void;
  deepEqual(actual: unknown, expected: unknown, message?: string): void;
  include(whole: string, part: string, message?: string): void;
  notMatch(text: string, pattern: RegExp, message?: string): void;
}

/** One test that the self-test plays in a real world. */
export interface Story {
  title: string;
  /** Why the story cannot be played in this world just now, if it cannot. */
  lacks?(): string | false;
  play(stage: Stage, assert: Assert): Promise<void>;
}

export type Play = Story["play"];

export interface FeatureStory extends Story {
  /** The part of the report that it is listed in. */
  batch: "play" | "interface" | "assumptions";
}

declare module "../../engine/feature.ts" {
  interface Feature {
    /** Its stories for the self-test. Shipped ones are in `register-stories.ts`, which loads only with the self-test. */
    stories?(): FeatureStory[];
  }
}

/** Roll options that keep a story's cards out of the players' way. */
export const quietly = { rollMode: "selfroll" } as const;
