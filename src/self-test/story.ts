export type { Assert, Play, Story } from "../foundry/stories/story.ts";

/** Long enough for a distant server, or for 3D dice. */
export const STORY_TIMEOUT_MS = 60_000;
