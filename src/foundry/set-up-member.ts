import { listFeatures, type Feature } from "../engine/feature.ts";
import { RulesError } from "../engine/rules-error.ts";

/** Logs what a feature's code throws, with the feature's id, so that one module's mistake stops nothing else. */
export function reportFailure(feature: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    Hooks.onError("tirada.registerFeature", new Error(`Feature "${feature}": ${cause}`, { cause: error }), {
      log: "error",
    });
  }
}

/**
 * Calls `setUp` once for each feature that has this member. A module's `init` may run before or after the system's, so
 * the features are read now, and again in `i18nInit`, which follows every `init` and precedes every document.
 */
export function setUpMember<Member extends keyof Feature>(
  member: Member,
  setUp: (value: NonNullable<Feature[Member]>) => void,
): void {
  const done = new Set<string>();
  const forEachNew = (act: typeof setUp): void => {
    for (const { id, [member]: value } of listFeatures()) {
      if (value === undefined || value === null || done.has(id)) continue;
      done.add(id);
      reportFailure(id, () => act(value));
    }
  };
  forEachNew(setUp);
  Hooks.once("i18nInit", () => forEachNew(setUp));
  Hooks.once("ready", () =>
    forEachNew(() => {
      throw new RulesError(`${member} came too late. Call registerFeature in the "init" hook.`);
    }),
  );
}
