import path from "node:path";
import { fileURLToPath } from "node:url";
import { onImports } from "./imports.js";

const source = fileURLToPath(new URL("../../src", import.meta.url));

/** From the bottom up. A file may import from its own row and from earlier ones. */
const layers = [
  ["engine"],
  ["foundry"],
  ["features"],
  ["games"],
  ["homebrew", "api", "self-test", "rules.ts"],
  ["tirada.ts"],
];
const gameList = "games/index.ts";
/** These load a file from every game's folder, naming none. The self-test has its own glob so that its stories stay lazy. */
const mayGlob = ["tirada.ts", "self-test/batches.ts"];

/**
 * @param {string} file An absolute path.
 * @returns {{ name: string, layer: string, rank: number, game: string | undefined, isPure: boolean }}
 */
function placeOf(file) {
  const steps = path.relative(source, file).split(path.sep);
  const [layer = ".."] = steps;
  const name = steps.join("/");
  return {
    name,
    layer,
    rank: layers.findIndex((row) => row.includes(layer)),
    game: layer === "games" && name !== gameList ? steps[1] : undefined,
    isPure:
      layer === "engine" ||
      steps.includes("rules") ||
      ["rules.ts", "api/types.ts", "features/index.ts", gameList].includes(name),
  };
}

/**
 * @param {ReturnType<typeof placeOf>} from
 * @param {ReturnType<typeof placeOf>} to
 * @returns {string | undefined} The id of the message that says why this import is forbidden.
 */
function faultOf(from, to) {
  if (to.layer === "..") return "outside";
  if (from.rank < 0 || to.rank < 0) return "unknown";
  if (to.game && to.game !== from.game && from.name !== gameList) return "game";
  if (to.rank > from.rank || (from.game && to.name === gameList)) return "upward";
  if (from.isPure && !to.isPure) return "impure";
  return undefined;
}

/**
 * An ESLint rule. It resolves each path, since a pattern cannot tell `src/foundry/` from a feature's own `foundry/`.
 * @type {import("eslint").Rule.RuleModule}
 */
export const layerOrder = {
  meta: {
    type: "problem",
    schema: [],
    messages: {
      outside: "src/ may not import from outside itself.",
      unknown: "{{from}} or {{to}} is in no layer. The layers are listed in tools/lint/layer-order.js.",
      game: "{{to}} belongs to a game, which must stay removable. Let the game register what is needed here.",
      upward: `{{from}} may not import {{to}}. Imports run ${layers
        .map((row) => row.join(", "))
        .reverse()
        .join(" > ")}.`,
      impure: "{{from}} is pure, so it may import only from engine/ and from rules/ folders, not {{to}}.",
      glob: `Only ${mayGlob.join(" and ")} may import by glob, since a glob hides its imports from this rule.`,
    },
  },
  create(context) {
    const from = placeOf(context.filename);
    /** @type {(file: string, node: import("eslint").Rule.Node) => void} */
    const check = (file, node) => {
      const to = placeOf(file);
      const messageId = faultOf(from, to);
      if (messageId) context.report({ node, messageId, data: { from: from.name, to: to.name } });
    };
    return {
      ...onImports(context, check),
      /** @param {import("eslint").Rule.Node & { id: { value?: unknown } }} node `declare module "./file.ts"` */
      TSModuleDeclaration(node) {
        const { value } = node.id;
        if (typeof value === "string" && value.startsWith("."))
          check(path.resolve(path.dirname(context.filename), value), node);
      },
      /** @param {import("eslint").Rule.Node} node */
      "MemberExpression[object.type='MetaProperty'][property.name='glob']"(node) {
        if (!mayGlob.includes(from.name)) context.report({ node, messageId: "glob" });
      },
    };
  },
};
