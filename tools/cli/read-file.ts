import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import type { Move } from "../../src/engine/move.ts";
import { addRuleset, findRuleset } from "../../src/engine/registry.ts";
import { inEnglish } from "../../src/engine/validation/english.ts";
import type { ReadHomebrew } from "../../src/homebrew/rules/homebrew.ts";
import { MAX_BYTES } from "../../src/homebrew/rules/limits.ts";
import { readHomebrew } from "../../src/homebrew/rules/read-homebrew.ts";
import "../../src/games/index.ts";
import { printable } from "./printable.ts";

const problems: Record<string, string> = {
  ENOENT: "there is no such file.",
  EISDIR: "this is a folder, not a file.",
  EACCES: "you are not allowed to read it.",
};

/** Reads a homebrew file, prints its warnings on stderr, and registers its rule set, whose labels its moves use. */
export async function readFile(file: string): Promise<ReadHomebrew> {
  // One byte over the limit is enough for the refusal, however large the file is.
  const bytes = await buffer(createReadStream(file, { end: MAX_BYTES })).catch((cause: NodeJS.ErrnoException) => {
    throw new Error(`${file}: ${problems[cause.code ?? ""] ?? cause.message}`, { cause });
  });
  const read = readHomebrew(bytes, file);
  for (const warning of read.warnings) console.error(printable(`${file}: warning: ${inEnglish(warning)}`));
  if (read.ruleset && !findRuleset(read.ruleset.id)) addRuleset(read.ruleset);
  return read;
}

export function movesIn({ ruleset, moves }: ReadHomebrew): Move[] {
  return [...(ruleset?.moves ?? []), ...(ruleset?.actions ?? []), ...moves];
}
