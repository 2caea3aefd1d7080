import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { root, rulesDir } from "../../tools/paths.ts";
import { apiSamples, exampleModule } from "../api-samples.ts";

const foundry = `
import type { TiradaApi, TiradaHooks } from "tirada/api";
declare global {
  const game: { system: { api: TiradaApi }; i18n: Record<"format" | "localize", (key: string, data?: object) => string> };
  const foundry: { data: { fields: { NumberField: new (options: object) => object } } };
  const Hooks: {
    once(hook: "init", listener: () => void): void;
    on<K extends keyof TiradaHooks>(hook: K, listener: TiradaHooks[K]): void;
  };
}
// @ts-expect-error Odds are a list.
export const chance: number = game.system.api.odds("Actor.a", "b");
// @ts-expect-error There is no such step.
game.system.api.registerEffectKind({ id: "a.b", describe: () => "", steps: () => [{ type: "explode" }] });
export const shipped = [game.system.api.takeTurn("Actor.a"), game.system.api.rollCheck("Actor.a", "lore", { difficulty: 9 })];
// @ts-expect-error A feature has no such member.
game.system.api.registerFeature({ id: "a", rolables: () => [] });
// @ts-expect-error A decision has no band.
Hooks.on("tirada.decision", ({ band }) => band);
`;

test("the example module and the doc's sample compile against tirada/api, with no Foundry typings", () => {
  const folder = mkdtempSync(path.join(tmpdir(), "tirada-module-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(path.join(root, "package.json"), path.join(folder, "node_modules/tirada/package.json"));
  cpSync(rulesDir, path.join(folder, "node_modules/tirada/dist/rules"), { recursive: true });
  cpSync(exampleModule, folder, { recursive: true });
  writeFileSync(path.join(folder, "package.json"), '{ "type": "module" }');
  writeFileSync(path.join(folder, "foundry.mts"), foundry);
  writeFileSync(path.join(folder, "sample.mts"), apiSamples("ts")[0]);

  const tsc = path.join(root, "node_modules/typescript/bin/tsc");
  const flags = ["--strict", "--noEmit", "--allowJs", "--checkJs", "--module", "nodenext", "--skipDefaultLibCheck"];
  const files = ["foundry.mts", "sample.mts", "salvage.js"];
  const run = spawnSync(process.execPath, [tsc, ...flags, ...files], { cwd: folder, encoding: "utf8" });
  expect(run).toMatchObject({ stdout: "", status: 0 });
});
