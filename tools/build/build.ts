import { mkdir, rm } from "node:fs/promises";
import { systemDir } from "../paths.ts";

// Each step loads its own code, so that one step is quick, and works while another's source is broken.
const steps = {
  script: async () => (await import("./bundles.ts")).buildScript(),
  styles: async () => (await import("./styles.ts")).buildStyles(),
  files: async () => (await import("./files.ts")).copyFiles(),
  lang: async () => (await import("./languages.ts")).buildLanguages(),
  packs: async () => (await import("./packs.ts")).buildPacks(),
  manifest: async () => (await import("./manifest.ts")).buildManifest(),
  playground: async () => (await import("./bundles.ts")).buildPlayground(),
  rules: async () => (await import("./bundles.ts")).buildRules(),
  command: async () => (await import("./command.ts")).buildCommand(),
  zip: async () => (await import("./zip.ts")).buildZip(),
};

export type Step = keyof typeof steps;
export const allSteps = Object.keys(steps) as Step[];

/** Runs the chosen steps side by side, then the zip. Throws one error that names every step that failed. */
export async function build(chosen: Step[] = allSteps): Promise<void> {
  if (allSteps.every((step) => step === "zip" || chosen.includes(step)))
    await rm(systemDir, { recursive: true, force: true });
  await mkdir(systemDir, { recursive: true });
  const failures: string[] = [];
  await Promise.all(
    allSteps
      .filter((step) => step !== "zip" && chosen.includes(step))
      .map((step) =>
        steps[step]().catch((error: unknown) => {
          failures.push(`Build step "${step}" failed: ${error instanceof Error ? error.message : error}`);
        }),
      ),
  );
  if (failures.length > 0) throw new Error(failures.join("\n"));
  if (chosen.includes("zip")) await steps.zip();
}
