import { readFileSync } from "node:fs";
import path from "node:path";
import { homebrewSchema } from "../src/rules.ts";
import { keysInCode, matchesKey } from "./find-text-keys.ts";
import { listFiles } from "./list-files.ts";
import { root } from "./paths.ts";
import { readLanguage } from "./read-language.ts";

/** The English of every phrase that the validator and the homebrew readers can give. */
function englishPhrases(): object {
  const files = ["src/engine/validation", "src/homebrew/rules"].flatMap((folder) =>
    listFiles(path.join(root, folder), ".ts").map((name) => `${folder}/${name}`),
  );
  const uses = [...files, "src/engine/formula.ts", "src/engine/distribution.ts"].flatMap((file) =>
    keysInCode(file, readFileSync(path.join(root, file), "utf8")),
  );
  const used = [...readLanguage("en")].filter(([key]) => uses.some((use) => matchesKey(use.key, key)));
  return Object.fromEntries(used.map(([key, text]) => [key.replace("TIRADA.", ""), text]));
}

/** The committed files that `npm run generate` writes, by their paths. */
export const generated = {
  "schema/homebrew.schema.json": homebrewSchema,
  "src/engine/validation/english.json": englishPhrases,
};
