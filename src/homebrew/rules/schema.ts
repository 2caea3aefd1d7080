import * as z from "zod";
import { fileSchema } from "./file-schema.ts";

export { checkMove, checkRuleset, checkSpell } from "./check.ts";
export { fileSchema, rulesetSchema, spellSchema } from "./file-schema.ts";
export type { Homebrew, HomebrewFile, Spell } from "./homebrew.ts";
export { moveSchema } from "./move-schema.ts";

/** The published JSON Schema of a homebrew file. */
export function jsonSchema(): object {
  return z.toJSONSchema(fileSchema, { io: "input" });
}
