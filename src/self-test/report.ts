import type { StoryResult } from "./run-story.ts";

const MARKS = { passed: "ok  ", failed: "FAIL", skipped: "skip" };

export function countOutcomes(results: StoryResult[]): Record<StoryResult["outcome"], number> {
  const count = (outcome: string): number => results.filter((result) => result.outcome === outcome).length;
  return { passed: count("passed"), failed: count("failed"), skipped: count("skipped") };
}

/** Plain text for a bug report. It names no user, and nothing of the world but its modules. */
export function reportOf(results: StoryResult[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const { passed, failed, skipped } = countOutcomes(results);
  return [
    `Tirada ${game.system.version} on Foundry ${game.version} (${game.i18n.lang})`,
    navigator.userAgent,
    `Modules: ${modules.join(", ") || "none"}`,
    `${passed} passed, ${failed} failed, ${skipped} skipped`,
    "",
    ...results.flatMap(({ title, outcome, details }) => [
      `${MARKS[outcome]} ${title}`,
      ...details.map((detail) => `     ${detail}`),
    ]),
  ].join("\n");
}
