import { reasonOf } from "../foundry/notify.ts";
import { inWords } from "../foundry/words.ts";
import { assert } from "./assert.ts";
import { Stage } from "../foundry/stories/stage.ts";
import { STORY_TIMEOUT_MS, type Story } from "./story.ts";

export interface StoryResult {
  title: string;
  outcome: "passed" | "failed" | "skipped";
  /** What went wrong, why it was not run, or what it found out. */
  details: string[];
}

/** Collects the errors and deprecation warnings that would otherwise reach only the console. Gives a way to stop. */
function watchConsole(report: (problem: string) => void): () => void {
  const { warn } = console;
  console.warn = (...parts: unknown[]): void => {
    if (/deprecated/i.test(parts.join(" "))) report(parts.join(" "));
    warn(...parts);
  };
  const hook = Hooks.on("error", (location, error) => void report(`${location}: ${error.message}`));
  const listening = new AbortController();
  window.addEventListener("error", ({ message }) => report(message), listening);
  window.addEventListener("unhandledrejection", ({ reason }) => report(inWords(reasonOf(reason))), listening);
  return () => {
    console.warn = warn;
    Hooks.off("error", hook);
    listening.abort();
  };
}

async function playInTime(story: Story, stage: Stage): Promise<void> {
  let timer: number | undefined;
  const late = new Promise<never>((_resolve, reject) => {
    timer = window.setTimeout(() => reject(new Error("It took too long.")), STORY_TIMEOUT_MS);
  });
  await Promise.race([story.play(stage, assert), late]).finally(() => clearTimeout(timer));
}

/** Plays one story, and clears up after it whatever happens. */
export async function runStory(story: Story): Promise<StoryResult> {
  const { title } = story;
  const lacking = story.lacks?.();
  if (lacking) return { title, outcome: "skipped", details: [lacking] };
  const stage = new Stage();
  const problems = new Set<string>();
  const fail = (error: unknown): unknown => problems.add(inWords(reasonOf(error)));
  const stopWatching = watchConsole((problem) => stage.expectsErrors || problems.add(problem));
  await playInTime(story, stage).catch(fail);
  await stage.clear().catch(fail);
  stopWatching();
  return { title, outcome: problems.size ? "failed" : "passed", details: [...problems, ...stage.notes] };
}
