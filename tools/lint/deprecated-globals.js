import { readFileSync } from "node:fs";

const typings = new URL(
  "../../node_modules/@league-of-foundry-developers/foundry-vtt-types/src/foundry/client/client.d.mts",
  import.meta.url,
);
const DEPRECATED = /@deprecated(?:(?!\*\/)[^])*\*\/\s*(?:\/\/.*\s*)*export import (\w+)/g;

const UNMARKED = "$ jQuery Die DiceTerm NumericTerm OperatorTerm PoolTerm RollTerm isNewerVersion".split(" ");

/** Every global that the typings mark as deprecated, and a few more, for ESLint's `no-restricted-globals`. */
export const deprecatedGlobals = [
  ...new Set([...readFileSync(typings, "utf8").matchAll(DEPRECATED)].map(([, name]) => name)),
  ...UNMARKED,
].map((name) => ({ name, message: "Deprecated in Foundry v13: use its replacement under foundry.*." }));
