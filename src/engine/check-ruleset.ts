import type { Effect } from "./effect.ts";
import { parseFormula } from "./formula.ts";
import type { Move, Outcome } from "./move.ts";
import { registerRuleset } from "./registry.ts";
import { expected, oneOf, wholeNumber } from "./rules-error.ts";
import type { Ruleset } from "./ruleset.ts";
import type { Scale } from "./scale.ts";

/** For each type of effect, the field that it cannot do without. */
const NEEDS: Record<Effect["type"], string> = {
  deal: "",
  boost: "",
  suffer: "",
  secondEffort: "",
  resource: "resource",
  improve: "upTo",
  state: "state",
  clear: "states",
  carry: "note",
  item: "change",
  prompt: "note",
  gmMove: "list",
  greater: "aspect",
  clock: "clock",
  move: "move",
  hold: "then",
  each: "then",
  offer: "then",
  custom: "kind",
};

function each<T>(path: string, list: T[] | undefined, check: (entry: T, path: string) => unknown): void {
  if (!Array.isArray(list)) expected(path, "a list", list);
  list.forEach((entry, index) => check(entry ?? expected(`${path}[${index}]`, "a value", entry), `${path}[${index}]`));
}

function checkId(id: unknown, path: string): void {
  if (typeof id !== "string" || !/^[^\s.]+$/.test(id)) expected(path, "an id with no dots or spaces", id);
}

function checkScale({ dice, bands }: Scale, path: string): void {
  try {
    parseFormula(dice);
  } catch {
    expected(`${path}.dice`, 'dice such as "2d6"', dice);
  }
  let last = -Infinity;
  each(`${path}.bands`, bands, (band, at) => {
    checkId(band.id, `${at}.id`);
    if (band === bands[0]) return;
    if (wholeNumber(`${at}.from`, band.from) <= last) expected(`${at}.from`, `more than ${last}`, band.from);
    last = band.from ?? last;
  });
  if (!bands.length) expected(`${path}.bands`, "a band", bands);
}

function checkMove({ attributes, resources, scales }: Ruleset, move: Move, path: string): void {
  const check = (outcome: Outcome | undefined, at: string): void => {
    const { pick, effects = [] } = outcome ?? expected(at, "an object", outcome);
    if (pick) {
      wholeNumber(`${at}.pick.count`, pick.count);
      each(`${at}.pick.from`, pick.from, checkId);
    }
    each(`${at}.effects`, effects, (effect, at) => {
      const field = NEEDS[oneOf(`${at}.type`, effect.type, Object.keys(NEEDS) as Effect["type"][])];
      if (field && Reflect.get(effect, field) === undefined) expected(`${at}.${field}`, "a value", undefined);
      if (effect.type === "resource")
        oneOf(
          `${at}.resource`,
          effect.resource,
          resources.map(({ id }) => id),
        );
      if ("then" in effect) check(effect.then, `${at}.then`);
    });
  };
  if (typeof move.id !== "string") expected(`${path}.id`, "an id", move.id);
  each(`${path}.adds`, move.adds ?? [], (id, at) => oneOf(at, id, attributes));
  if (move.scale) checkScale(move.scale, `${path}.scale`);
  const known = (move.scale ? [move.scale] : scales).flatMap(({ bands }) => bands.map(({ id }) => id));
  check(move, path);
  for (const part of ["bands", "options"] as const) {
    for (const [id, outcome] of Object.entries(move[part] ?? {})) {
      if (part === "bands" && known.length) oneOf(`${path}.bands`, id, known);
      check(outcome, `${path}.${part}.${id}`);
    }
  }
}

/** Throws for the first fault in a rule set's shape, with its path. It is far lighter than the check of a file. */
export function checkRuleset(ruleset: Ruleset): void {
  checkId(ruleset?.id, "ruleset.id");
  const { attributes, attributeRange, resources, health, states, scales, moves, actions = [] } = ruleset;
  each("ruleset.attributes", attributes, checkId);
  for (const end of [0, 1]) wholeNumber(`ruleset.attributeRange[${end}]`, attributeRange?.[end]);
  each("ruleset.resources", resources, ({ id, start, max = 0 }, at) => {
    checkId(id, `${at}.id`);
    wholeNumber(`${at}.start`, start);
    wholeNumber(`${at}.max`, max);
  });
  if (health)
    oneOf(
      "ruleset.health",
      health,
      resources.map(({ id }) => id),
    );
  each("ruleset.states", states, ({ id }, at) => checkId(id, `${at}.id`));
  each("ruleset.scales", scales, checkScale);
  each("ruleset.moves", moves, (move, at) => checkMove(ruleset, move, at));
  each("ruleset.actions", actions, (move, at) => checkMove(ruleset, move, at));
}

/** Adds a rule set, with its moves. A malformed one throws a `RulesError` that gives the path, and adds nothing. */
export function checkAndRegisterRuleset(ruleset: Ruleset): void {
  checkRuleset(ruleset);
  registerRuleset(ruleset);
}
