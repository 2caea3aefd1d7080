import { statSync } from "node:fs";
import { MODES } from "../../src/engine/dice.ts";
import type { Move } from "../../src/engine/move.ts";
import type { Ruleset } from "../../src/engine/ruleset.ts";
import { shippedRulesets } from "../../src/games/index.ts";
import { choice, readArguments, UsageError } from "./arguments.ts";
import { chooseMove } from "./choose-move.ts";
import { rulesetFor } from "./describe.ts";
import { oddsTable, range } from "./odds-table.ts";
import { printable } from "./printable.ts";
import { LANGUAGES, wordsIn } from "./words.ts";

const shipped = shippedRulesets.flatMap(({ moves, actions = [] }) => [...moves, ...actions]);
const example = shipped.find(({ bands }) => bands)?.id ?? "moves.yaml";

export const usage = `Usage: tirada odds MOVE [options]

Prints the exact chance of each band, by modifier. MOVE is a shipped move's id or name, or a file of moves.

  --modifier <n>   One modifier, such as -1, or a range, such as -2..4 (default: the rule set's attribute range).
  --mode <mode>    ${MODES.join(", ")} (default: normal).
  --dice <dice>    Another of the rule set's dice, such as 1d20.
  --move <name>    One move of the file, by id or name (default: all that are rolled).
  --lang <code>    The language of names: ${LANGUAGES.join(", ")} (default: en).
  --help           Show this text.

Shipped moves that are rolled:
${shipped
  .filter(({ bands }) => bands)
  .map(({ id }) => id)
  .join(", ")
  .replace(/(.{1,100})(?: |$)/g, "  $1\n")
  .trimEnd()}`;

function readModifiers(text: string): number[] {
  const [, from, to = from] = /^([+-]?\d{1,3})(?:\.\.([+-]?\d{1,3}))?$/.exec(text) ?? [];
  if (Number(from) <= Number(to)) return range(Number(from), Number(to));
  throw new UsageError(`--modifier must be a whole number from -999 to 999, or a range such as -2..4, not "${text}".`);
}

async function movesMeant(wanted: string, only: string | undefined): Promise<{ moves: Move[]; ruleset?: Ruleset }> {
  const isFile = statSync(wanted, { throwIfNoEntry: false })?.isDirectory() === false;
  if (!isFile && !/[\\/]|\.(ya?ml|json|txt|md|html?)$/i.test(wanted)) {
    if (only !== undefined) throw new UsageError(`--move chooses within a file, and there is no file "${wanted}".`);
    return { moves: [chooseMove(wanted, shipped, `There is no shipped move or file "${wanted}".`)] };
  }
  const { movesIn, readFile } = await import("./read-file.ts");
  const read = await readFile(wanted);
  const moves = only
    ? [chooseMove(only, movesIn(read), `There is no move "${only}" in ${wanted}.`)]
    : movesIn(read).filter(({ bands }) => bands);
  if (moves.length === 0) throw new Error(`${wanted} has no move that is rolled.`);
  return { moves, ruleset: read.ruleset };
}

export async function run(args: string[]): Promise<void> {
  const { values, operands } = readArguments(
    args,
    {
      modifier: { type: "string" },
      mode: { type: "string", default: "normal" },
      dice: { type: "string" },
      move: { type: "string" },
      lang: { type: "string", default: "en" },
    },
    1,
  );
  const [wanted] = operands;
  if (!wanted) throw new UsageError(`Name a move or a file, such as: tirada odds ${example}`);
  const choices = {
    mode: choice("--mode", values.mode, MODES),
    dice: values.dice,
    modifiers: values.modifier === undefined ? undefined : readModifiers(values.modifier),
  };
  const inWords = wordsIn(choice("--lang", values.lang, LANGUAGES));
  const { moves, ruleset } = await movesMeant(wanted, values.move);
  const tables = moves.map((move) => oddsTable(move, rulesetFor(move, ruleset), choices, inWords));
  console.log(printable(tables.join("\n\n")));
}
