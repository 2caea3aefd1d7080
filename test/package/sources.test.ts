import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { ESLint } from "eslint";
import { expect, onTestFinished, test } from "vitest";
import { keysInCode } from "../../tools/find-text-keys.ts";
import { filesInCircles } from "../../tools/lint/no-circles.js";
import { packDocuments } from "../../tools/packs/pack-documents.ts";
import { readPackSources } from "../../tools/packs/pack-sources.ts";
import { root } from "../../tools/paths.ts";
import { readDocumentTypes } from "../../tools/read-document-types.ts";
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
])("a monster with %s stops the build, which says why", async (_, documents, message) => {
  const folder = folderWith({ "dungeon/monsters.yaml": `{ type: Actor, documents: [${documents}] }` });
  await expect(readPackSources(folder).then(packDocuments)).rejects.toThrow(message);
});

test("packs that a deleted game left behind stop the build, which names the folder", async () => {
  const folder = folderWith({ "gone/tables.ts": 'import "./deleted.ts";' });
  await expect(readPackSources(folder)).rejects.toThrow("packs/gone/ is named for no game in src/games/index.ts");
});

const core = { "system.json": '{ "documentTypes": { "Actor": { "npc": {} } } }' };

test("the manifest has the document types of the core, then of each feature, then of each game", () => {
  const project = folderWith({
    ...core,
    "src/games/a/document-types.json": '{ "Actor": { "ship": {} }, "Item": { "sail": {} } }',
    "src/features/b/document-types.json": '{ "Actor": { "crew": { "htmlFields": ["notes"] } } }',
  });
  const types = readDocumentTypes(project);
  expect(types).toEqual({ Actor: { npc: {}, crew: { htmlFields: ["notes"] }, ship: {} }, Item: { sail: {} } });
  expect(Object.keys(types.Actor)).toEqual(["npc", "crew", "ship"]);
});

test("a game that declares a document type a second time stops the build, which names the file", () => {
  const project = folderWith({ ...core, "src/games/a/document-types.json": '{ "Actor": { "npc": {} } }' });
  expect(() => readDocumentTypes(project)).toThrow(/games\/a\/document-types.json declares the Actor type "npc"/);
});

test("text keys are found in calls, ternaries, templates and options, but not in comments", () => {
  const code = 'say("a.b"); t(x === "no" ? "c" : `d.${x}`); const o = { label: "TIRADA.e" }; // refuse("f")';
  expect(keysInCode("x.ts", code).map(({ key }) => key)).toEqual(["TIRADA.a.b", "TIRADA.c", "TIRADA.d.*", "TIRADA.e"]);
});

const eslint = new ESLint({ cwd: root });
const lint = async (filePath, code) => (await eslint.lintText(code, { filePath }))[0].messages;

test.each([
  ["src/engine/x.ts", 'import "../foundry/x.ts";', "upward"],
  ["src/foundry/x.ts", 'await import("../features/a/foundry/x.ts");', "upward"],
  ["src/foundry/x.ts", 'export type X = import("../api/x.ts").X;', "upward"],
  ["src/foundry/x.ts", 'declare module "../features/a/rules/x.ts" {}', "upward"],
  ["src/features/a/foundry/x.ts", 'import "../../../games/index.ts";', "upward"],
  ["src/games/a/rules/x.ts", 'import "../../index.ts";', "upward"],
  ["src/games/a/foundry/x.ts", 'import "../../../homebrew/rules/x.ts";', "upward"],
  ["src/games/a/rules/x.ts", 'import "../../b/rules/x.ts";', "game"],
  ["src/api/x.ts", 'export type { X } from "../games/a/rules/x.ts";', "game"],
  ["src/self-test/x.ts", 'import "../games/a/foundry/x.ts";', "game"],
  ["src/tirada.ts", 'import "./games/a/foundry/x.ts";', "game"],
  ["src/foundry/x.d.ts", 'export * from "../games/a/foundry/x.ts";', "game"],
  ["src/foundry/x.ts", 'import.meta.glob("../games/*/x.ts");', "glob"],
  ["src/games/a/rules/x.ts", 'import "../foundry/x.ts";', "impure"],
  ["src/homebrew/rules/x.ts", 'import "../../foundry/x.ts";', "impure"],
  ["src/games/index.ts", 'import "./a/foundry/x.ts";', "impure"],
  ["src/tirada.ts", 'export * from "../playground/x.ts";', "outside"],
  ["src/api/x.ts", 'import "../misc/x.ts";', "unknown"],
])("the linter forbids %s this import: %s", async (filePath, code, fault) => {
  expect(await lint(filePath, code)).toMatchObject([{ ruleId: "tirada/layer-order", messageId: fault }]);
});

test.each([
  ["src/games/index.ts", 'export * from "./a/rules/index.ts";'],
  ["src/tirada.ts", 'import "./games/index.ts"; import.meta.glob("./games/*/foundry/index.ts");'],
  ["src/games/a/foundry/x.ts", 'import "../rules/x.ts"; import "../../../features/b/foundry/x.ts";'],
  ["src/features/a/rules/x.ts", 'import "../../b/rules/x.ts"; import "../../../engine/y.ts";'],
  ["src/api/x.ts", 'import "../homebrew/rules/x.ts"; import "../features/a/foundry/x.ts";'],
  ["src/foundry/version.ts", "export const x = game as unknown as string;"],
  ["src/foundry/x.ts", 'document.createElement("p"); game.actors.map((document) => document.name);'],
])("the linter allows %s this: %s", async (filePath, code) => {
  expect(await lint(filePath, code)).toEqual([]);
});

test.each(['import "./game.ts";', 'export type { Game } from "./game.ts";', 'await import("./game.ts");'])(
  "the linter finds a circle, and shows the way round it: %s",
  async (code) => {
    const message = expect.stringMatching(/engine.game\.ts > src.engine.feature\.ts/);
    expect(await lint("src/engine/feature.ts", code)).toMatchObject([{ ruleId: "tirada/no-circles", message }]);
  },
);

test("only the files on a circle are counted as in it", () => {
  const folder = folderWith({
    "a.ts": 'import "./b.ts";',
    "b.ts": 'import {\n  c,\n} from "./c.ts";',
    "c.ts": 'export const c = import("./b.ts");\nexport * from "./d.ts";',
    "d.ts": "",
  });
  const names = filesInCircles(folder).map((file) => path.basename(file));
  expect(names.sort()).toEqual(["b.ts", "c.ts"]);
});

test.each([
  ["src/engine/x.ts", "Math.random(); Date.now();", ["no-restricted-properties", "no-restricted-globals"]],
  ["src/games/a/rules/x.ts", "Math.random();", ["no-restricted-properties"]],
  ["src/foundry/x.ts", "export const x = game as unknown as string;", ["no-restricted-syntax"]],
  ["src/foundry/x.ts", 'renderTemplate("x");', ["no-restricted-globals"]],
  ["src/foundry/x.ts", "console.log(event?.target instanceof HTMLInputElement);", ["tirada/any-window"]],
  [
    "src/foundry/x.ts",
    "document.body.focus(); window.print(); globalThis.document?.close();",
    Array(3).fill("tirada/any-window"),
  ],
])(
  "the linter holds %s to pure rules, checked types and code that works in any window: %s",
  async (file, code, rules) => {
    expect((await lint(file, code)).map(({ ruleId }) => ruleId)).toEqual(rules);
  },
);
