import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { ESLint } from "eslint";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readPackages } from "../../playground/server/packages.ts";
import { listFiles } from "../../tools/list-files.ts";
import { root, zipFile } from "../../tools/paths.ts";
import { plain } from "../system/play.ts";
import { openTable } from "../system/table.ts";

const zip = unzipSync(readFileSync(zipFile));
const text = (file) => strFromU8(zip[file]);
const manifest = JSON.parse(text("system.json"));
const folder = mkdtempSync(path.join(tmpdir(), "tirada-installed-"));
const code = listFiles(path.join(root, "src"), ".ts")
  .map((file) => readFileSync(path.join(root, "src", file), "utf8"))
  .join("\n");
const found = (source, pattern) => [...source.matchAll(pattern)].map(([, name]) => name);

function expectInZip(files) {
  expect(files).not.toEqual([]);
  expect([...new Set(files)].filter((file) => !zip[file.replace("systems/tirada/", "")])).toEqual([]);
}

beforeAll(() => {
  for (const [file, bytes] of Object.entries(zip)) {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), bytes);
  }
});

afterAll(() => rmSync(folder, { recursive: true }));

test("every import is relative, so that it works under a route prefix, and its chunk is in the zip", () => {
  const scripts = Object.keys(zip).filter((file) => file.endsWith(".js"));
  const imports = scripts.flatMap((file) =>
    found(text(file), /\b(?:from|import)\s*\(?["'`]([^"'`]+\.js)["'`]/g).map((to) => ({ file, to })),
  );
  expect(imports.filter(({ to }) => !to.startsWith("."))).toEqual([]);
  expectInZip(imports.map(({ file, to }) => path.posix.join(path.posix.dirname(file), to)));
});

test("no address starts at the server's root, and no stylesheet needs another file", () => {
  const files = Object.keys(zip).filter((file) => /\.(js|css|hbs|json)$/.test(file));
  expect(files.filter((file) => /["'`(]\/(systems|icons|modules)\//.test(text(file)))).toEqual([]);
  const styles = files.filter((file) => file.endsWith(".css"));
  expect(styles.filter((file) => /@import|url\((?!["']?data:)/.test(text(file)))).toEqual([]);
});

test("the templates and icons whose paths the code puts together are in the zip", () => {
  expectInZip(found(code, /\btemplatePath\("([\w/-]+)"\)/g).map((name) => `templates/${name}.hbs`));
  expectInZip(found(code, /\bicon\("([\w/]+)"\)/g).map((name) => `assets/icons/${name}.svg`));
  const types = Object.keys({ ...manifest.documentTypes.Actor, ...manifest.documentTypes.Item });
  expectInZip(types.map((type) => `assets/icons/${type}.svg`));
});

test("the manifest declares each data model, with a name in every language and each HTML field to be sanitised", async () => {
  const gm = await (await openTable({ systemDir: folder })).join("GM");
  for (const [document, types] of Object.entries(manifest.documentTypes)) {
    const models = gm.CONFIG[document].dataModels;
    expect(Object.keys(models).sort()).toEqual(Object.keys(types).sort());
    for (const language of manifest.languages)
      expect(Object.keys(JSON.parse(text(language.path)).TYPES[document]).sort()).toEqual(Object.keys(types).sort());
    for (const [type, { htmlFields = [], gmOnlyFields }] of Object.entries(types)) {
      const { fields } = models[type].schema;
      const html = Object.keys(fields).filter((key) => fields[key] instanceof gm.foundry.data.fields.HTMLField);
      expect(htmlFields, type).toEqual(html);
      expect(gmOnlyFields, "v14 can refuse a player a subtype that has these").toBeUndefined();
    }
  }
  expectInZip(gm.CONFIG.statusEffects.map(({ img }) => img).filter((img) => img.startsWith("systems/")));
});

test("each document in the zip's packs is valid, loses nothing to cleaning, has its images, and needs no migration", async () => {
  const gm = await (await openTable({ systemDir: folder })).join("GM");
  const { packs } = await readPackages(folder);
  expect(packs.map(({ metadata }) => metadata.name)).toEqual(manifest.packs.map(({ name }) => name));
  const children = { items: "Item", pages: "JournalEntryPage", results: "TableResult" };

  function check(document, source) {
    const model = gm.CONFIG[document].dataModels?.[source.type];
    if (model)
      expect(plain(new model(source.system, { parent: null }).toObject()), source.name).toMatchObject(source.system);
    expect(source._stats.coreVersion).toBe(manifest.compatibility.minimum);
    for (const [field, type] of Object.entries(children)) for (const child of source[field] ?? []) check(type, child);
  }

  for (const { metadata, documents } of packs) {
    for (const source of documents) check(metadata.type, source);
    expect(await gm.game.packs.get(metadata.id).getDocuments()).toHaveLength(documents.length);
  }
  expectInZip(found(JSON.stringify(packs.map(({ documents }) => documents)), /"(systems\/[^"]+)"/g));
});

test.each(["renderTemplate", "CombatTracker", "globalThis.TextEditor", "window.Dialog", "Die", "foundry.appv1"])(
  "the linter refuses the deprecated %s",
  async (name) => {
    const filePath = path.join(root, "src", "apps", "sample.ts");
    const [{ messages }] = await new ESLint({ cwd: root }).lintText(`export default ${name};\n`, { filePath });
    expect(messages.map(({ ruleId }) => ruleId)).toContainEqual(expect.stringMatching(/^no-restricted-/));
  },
);
