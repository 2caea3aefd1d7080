import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { shippedRulesets, textKeys } from "../../src/rules.ts";
import manifest from "../../system.json";
import { keysInCode, keysInTemplate, matchesKey } from "../../tools/find-text-keys.ts";
import { listFiles } from "../../tools/list-files.ts";
import { readPackSources } from "../../tools/packs/pack-sources.ts";
import { packTextKeys } from "../../tools/packs/pack-text-keys.ts";
import { root } from "../../tools/paths.ts";
import { readDocumentTypes } from "../../tools/read-document-types.ts";
import { readLanguage } from "../../tools/read-language.ts";
import { recordedTextKeys } from "../frozen/surface.ts";

const scan = (folder, suffix, find) =>
  listFiles(path.join(root, folder), suffix).flatMap((file) =>
    find(`${folder}/${file}`, readFileSync(path.join(root, folder, file), "utf8")),
  );
const listed = (keys, at) => keys.map((key) => ({ key: `TIRADA.${key}`, at }));
const placeholders = (text) => [...new Set(text.match(/\{[^{}]*\}/g))].sort().join(" ");

const english = readLanguage("en");
const keys = [...english.keys()];
const uses = [
  ...scan("src", ".ts", keysInCode),
  ...scan("templates", "", keysInTemplate),
  ...shippedRulesets.flatMap((ruleset) => listed(textKeys(ruleset), `the ${ruleset.id} rule set`)),
  ...(await readPackSources()).flatMap((pack) => listed(packTextKeys(pack), `the ${pack.name} pack`)),
  ...Object.entries(readDocumentTypes()).flatMap(([document, types]) =>
    Object.keys(types).map((type) => ({ key: `TYPES.${document}.${type}`, at: "the manifest" })),
  ),
];

test("every text that the system asks for exists", () => {
  const missing = uses.filter((use) => !keys.some((key) => matchesKey(use.key, key)));
  expect(missing.map(({ key, at }) => `${key} (${at})`)).toEqual([]);
});

test("every text is used", () => {
  const stored = recordedTextKeys();
  expect(keys.filter((key) => !stored.includes(key) && !uses.some((use) => matchesKey(use.key, key)))).toEqual([]);
});

test("no text is blank in English", () => {
  expect(keys.filter((key) => !english.get(key))).toEqual([]);
});

describe.each(manifest.languages.filter(({ lang }) => lang !== "en"))("a player who reads $name", ({ lang }) => {
  const texts = readLanguage(lang);

  test("has every text that English has, and no other", () => {
    const missing = keys.filter((key) => !texts.get(key));
    const extra = [...texts.keys()].filter((key) => !english.has(key));
    expect({ missing, extra }).toEqual({ missing: [], extra: [] });
  });

  test("sees the same names and numbers filled in", () => {
    const mismatched = [...texts]
      .filter(([key, text]) => english.has(key) && placeholders(text) !== placeholders(english.get(key)))
      .map(([key, text]) => `${key}: "${placeholders(text)}", not "${placeholders(english.get(key))}"`);
    expect(mismatched).toEqual([]);
  });

  test("finds each house reading marked in the rules journal", () => {
    const marks = (text = "") => text.match(/^\*\*[^*]+:\*\*/gm)?.length ?? 0;
    const pages = keys.filter((key) => key.endsWith(".body"));
    expect(pages.some((key) => marks(english.get(key)) > 0)).toBe(true);
    expect(pages.filter((key) => marks(texts.get(key)) !== marks(english.get(key)))).toEqual([]);
  });
});
