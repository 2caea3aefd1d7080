import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { ESLint } from "eslint";
import { expect, onTestFinished, test } from "vitest";
import { keysInCode } from "../../tools/find-text-keys.ts";
import { packDocuments } from "../../tools/packs/pack-documents.ts";
import { readPackSources } from "../../tools/packs/pack-sources.ts";
import { root } from "../../tools/paths.ts";
import { readLanguage } from "../../tools/read-language.ts";

function folderWith(files) {
  const folder = mkdtempSync(path.join(tmpdir(), "tirada-sources-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

test.each([
  [
    "is defined twice",
    "card: { undo: Back }",
    /card\.undo is defined twice: in lang\/en\/a.yaml and in lang\/en\/b.yaml/,
  ],
  ["is also a parent", "card: { undo: { hint: Back } }", /card\.undo is a text in lang\/en\/a.yaml/],
  ["is not text", "ten: 10", /lang\/en\/b.yaml: TIRADA.ten must be text/],
])("a language key that %s stops the build, which names the file", (_, second, message) => {
  const folder = folderWith({ "en/a.yaml": "card: { undo: Undo }", "en/b.yaml": second });
  expect(() => readLanguage("en", folder)).toThrow(message);
});

test.each([
  ["a misspelt field", "{ id: dungeon.ogre, type: npc, itmes: [] }", /itmes/],
  ["unknown gear", "{ id: dungeon.ogre, type: npc, items: [dungeon.club] }", /dungeon.ogre carries dungeon.club/],
  ["no name", "{ id: dungeon.yeti, type: npc }", /dungeon.yeti.name/],
  ["a twin", "{ id: dungeon.ogre, type: npc }, { id: dungeon.ogre, type: npc }", /Two documents .* dungeon.ogre/],
])("a monster with %s stops the build, which says why", (_, documents, message) => {
  const folder = folderWith({ "dungeon/monsters.yaml": `{ type: Actor, documents: [${documents}] }` });
  expect(() => packDocuments(readPackSources(folder))).toThrow(message);
});

test("text keys are found in calls, ternaries, templates and options, but not in comments", () => {
  const code = 'say("a.b"); t(x === "no" ? "c" : `d.${x}`); const o = { label: "TIRADA.e" }; // refuse("f")';
  expect(keysInCode("x.ts", code).map(({ key }) => key)).toEqual(["TIRADA.a.b", "TIRADA.c", "TIRADA.d.*", "TIRADA.e"]);
});

test.each([
  ["src/rules/engine/x.ts", 'import "../../data/x.ts";', ["tirada/layer-order"]],
  ["src/chat/x.ts", 'await import("../apps/x.ts");', ["tirada/layer-order"]],
  ["src/tirada.ts", 'export * from "../playground/x.ts";', ["tirada/layer-order"]],
  ["src/rules/x.ts", "Math.random(); Date.now();", ["no-restricted-properties", "no-restricted-globals"]],
  ["src/apps/x.ts", 'renderTemplate("x");', ["no-restricted-globals"]],
  ["src/apps/x.ts", 'import "../chat/x.ts";', []],
  ["src/apps/x.ts", "console.log(event?.target instanceof HTMLInputElement);", ["tirada/any-window"]],
  [
    "src/apps/x.ts",
    "document.body.focus(); window.print(); globalThis.document?.close();",
    Array(3).fill("tirada/any-window"),
  ],
  ["src/apps/x.ts", 'document.createElement("p"); game.actors.map((document) => document.name);', []],
])("the linter holds %s to its layer, and to code that works in any window: %s", async (filePath, code, rules) => {
  const [result] = await new ESLint({ cwd: root }).lintText(code, { filePath });
  expect(result.messages.map(({ ruleId }) => ruleId)).toEqual(rules);
});
