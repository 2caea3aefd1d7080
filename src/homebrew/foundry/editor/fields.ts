import type { Effect } from "../../../engine/effect.ts";
import type { Move, Option, Outcome, Picks, Reason } from "../../../engine/move.ts";
import type { Condition } from "../../../engine/effect.ts";
import type { Source } from "./choices.ts";

/** How one property is edited. Its label is `editor.field.<label>`, and by default the property's name. */
export type Field = {
  label?: string;
  /** It is folded away until it is used. */
  rare?: true;
  /** It cannot be left out. A new effect starts with `start`, or else with the first choice. */
  needed?: true;
  start?: unknown;
} & (
  | { kind: "check" | "number" | "formula" | "note" | "json" | "outcome" }
  /** `none` labels the choice of leaving it out. An `id` may be any word, and its source only suggests. */
  | { kind: "select" | "many" | "id"; of: Source; none?: string }
  | { kind: "group"; fields: Record<string, Field> }
  /** One field for each band of the move that the sibling property `of` names. */
  | { kind: "perBand"; of: string; each: Field }
);

type Fields<T> = { [K in keyof T]-?: Field };

const CONDITION: Fields<Condition> = {
  attribute: { kind: "select", of: "adds", label: "ifAttribute" },
  given: { kind: "select", of: "answers" },
  picked: { kind: "select", of: "options" },
  unpicked: { kind: "select", of: "options" },
};

export const WHEN: Field = { kind: "group", fields: CONDITION, rare: true };

const to: Field = { kind: "select", of: ["ally"], none: "roller", rare: true };
const mode: Field = { kind: "select", of: "modes" };
const note: Field = { kind: "note", needed: true };
const then: Field = { kind: "outcome", needed: true, start: {} };
const pierce: Field = { kind: "check" };

/** Every kind of effect, in the order of the menu. */
export const EFFECTS: { [E in Effect as E["type"]]: Fields<Omit<E, "type" | "when">> } = {
  deal: { formula: { kind: "formula", label: "dealt" }, pierce },
  suffer: { formula: { kind: "formula", label: "suffered" }, pierce },
  resource: {
    resource: { kind: "select", of: "resources", needed: true },
    by: { kind: "number", start: 1 },
    cost: { kind: "check" },
    formula: { kind: "formula", label: "gained", rare: true },
    set: { kind: "number", rare: true },
    atLeast: { kind: "number", rare: true },
    share: { kind: "number", rare: true },
    to,
  },
  state: { state: { kind: "select", of: "states", needed: true }, to },
  clear: { states: { kind: "many", of: "states", needed: true }, to },
  carry: { note, bonus: { kind: "number", start: 1 }, mode, offered: { kind: "check", rare: true }, to },
  prompt: { note, remind: { kind: "select", of: ["openly", "secretly"], rare: true } },
  boost: { formula: { kind: "formula", label: "extra", start: "1d6" }, mode },
  move: {
    move: { kind: "select", of: "moves", needed: true },
    by: { kind: "select", of: ["ally"], none: "roller", label: "madeBy" },
    note: { kind: "note", rare: true },
    after: { kind: "perBand", of: "move", each: { kind: "outcome" }, rare: true },
  },
  offer: { note, then },
  gmMove: { list: { kind: "select", of: "lists", needed: true } },
  item: { change: { kind: "select", of: ["spend", "restock", "wear", "forget", "memorise"], needed: true } },
  clock: { clock: { kind: "select", of: "clocks", needed: true }, by: { kind: "number", label: "ticks" } },
  each: { then },
  hold: {
    answer: { kind: "select", of: "moves", needed: true },
    falls: {
      kind: "perBand",
      of: "answer",
      each: { kind: "many", of: ["self", "helper"] },
      needed: true,
      start: { miss: ["self"] },
    },
    then,
  },
  secondEffort: { attribute: { kind: "select", of: "attributes", none: "same" } },
  improve: { upTo: { kind: "number", needed: true, start: 3 } },
  greater: { aspect: { kind: "select", of: "aspects", needed: true } },
  custom: { kind: { kind: "id", of: "kinds", needed: true }, data: { kind: "json" }, to },
};

export const PICK: Fields<Omit<Picks, "from">> = {
  count: { kind: "number", needed: true },
  by: { kind: "select", of: ["gm"], none: "player", label: "pickedBy" },
  any: { kind: "check", rare: true },
};

export const OPTION: Fields<Omit<Option, keyof Outcome>> = {
  reveals: { kind: "check", rare: true },
  once: { kind: "check", rare: true },
  when: WHEN,
};

const OCCASION: Fields<Reason["when"]> = {
  given: { kind: "select", of: "answers" },
  position: { kind: "select", of: "positions" },
  members: { kind: "number" },
  pace: { kind: "select", of: "paces" },
  headgear: { kind: "select", of: "headgear" },
  unmastered: { kind: "check" },
};

export const REASON: Fields<Omit<Reason, "id">> = {
  suggests: { kind: "select", of: "suggestions", needed: true },
  when: { kind: "group", fields: OCCASION, needed: true },
};

/** What has a section of its own in the form, or is the move's identity. */
type Apart =
  keyof Outcome | "id" | "basedOn" | "text" | "ruleset" | "setup" | "reasons" | "scale" | "bands" | "options";

export const ROLL: Fields<Omit<Move, Apart>> = {
  adds: { kind: "many", of: "attributes" },
  subtracts: { kind: "many", of: "attributes", rare: true },
  bonus: { kind: "number", rare: true },
  uses: { kind: "select", of: ["melee", "ranged", "weapon", "spell"], rare: true },
  ally: { kind: "select", of: ["plain", "bond"], rare: true },
  by: { kind: "select", of: ["gm"], none: "player", label: "startedBy", rare: true },
  approaches: { kind: "check", rare: true },
  minusStates: { kind: "check", rare: true },
  bare: { kind: "check", rare: true },
};
