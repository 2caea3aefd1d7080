import type { Stage } from "./stage.ts";

/** The part of Chai's `assert` that the stories use. */
export interface Assert {
  isOk(value: unknown, message?: string): void;
  deepEqual(actual: unknown, expected: unknown, message?: string): void;
  include(whole: string, part: string, message?: string): void;
  notMatch(text: string, pattern: RegExp, message?: string): void;
}

export interface Story {
  title: string;
  /** Why the story cannot be played in this world just now, if it cannot. */
  lacks?(): string | false;
  play(stage: Stage, assert: Assert): Promise<void>;
}

export type Play = Story["play"];

/** Long enough for a distant server, or for 3D dice. */
export const STORY_TIMEOUT_MS = 60_000;
