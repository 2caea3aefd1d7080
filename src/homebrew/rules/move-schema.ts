import * as z from "zod";
import { MODES } from "../../engine/dice.ts";
import type { Effect } from "../../engine/effect.ts";
import type { Move, Option, Outcome, Picks, Reason } from "../../engine/move.ts";
import type { Condition } from "../../engine/effect.ts";
import type { BandLimit, Scale } from "../../engine/scale.ts";
import { ASPECTS } from "../../features/spellbook/rules/spellbook.ts";
import { dottedId, flag, formula, id, ids, natural, object, whole, worded, type Fields } from "./fields.ts";
import { MAX_LISTED } from "./limits.ts";

export const mode = z.enum(MODES).optional();
const gm = z.literal("gm").optional();
const ally = z.literal("ally").optional();

const when = object<Condition>({
  attribute: id.optional(),
  given: id.optional(),
  picked: id.optional(),
  unpicked: id.optional(),
})
  .meta({ id: "condition" })
  .optional();
const outcome: z.ZodType<Outcome> = z.lazy(() => object<Outcome>(outcomeFields)).meta({ id: "outcome" });

const EFFECTS: { [Type in Effect["type"]]: Fields<Omit<Extract<Effect, { type: Type }>, "type" | "when">> } = {
  deal: { formula: formula.optional(), pierce: flag },
  boost: { formula: formula.optional(), mode },
  suffer: { formula: formula.optional(), pierce: flag },
  resource: {
    resource: id,
    by: whole.optional(),
    set: whole.optional(),
    atLeast: whole.optional(),
    share: z.number().min(-1).max(1).optional(),
    cost: flag,
    formula: formula.optional(),
    to: ally,
  },
  improve: { upTo: whole },
  state: { state: id, to: ally },
  clear: { states: ids, to: ally },
  carry: { note: id, bonus: whole.optional(), mode, offered: flag, to: ally },
  item: { change: z.enum(["spend", "restock", "wear", "forget", "memorise"]) },
  prompt: { note: id, remind: z.enum(["openly", "secretly"]).optional() },
  gmMove: { list: id },
  greater: { aspect: z.enum(ASPECTS) },
  clock: { clock: id, by: whole.optional() },
  secondEffort: { attribute: id.optional() },
  move: { move: dottedId, note: id.optional(), by: ally, after: z.record(id, outcome).optional() },
  hold: { answer: dottedId, falls: z.record(id, z.array(z.enum(["self", "helper"]))), then: outcome },
  each: { then: outcome },
  offer: { note: id, then: outcome },
  custom: { kind: dottedId, data: z.json().optional(), to: ally },
};

const kinds = Object.entries(EFFECTS).map(([type, fields]) =>
  z.strictObject({ type: z.literal(type), ...fields, when }),
);
const effect = z.discriminatedUnion("type", kinds as [(typeof kinds)[number]]).meta({ id: "effect" });
export const effects = z.array(effect as unknown as z.ZodType<Effect>).optional();

const outcomeFields: Fields<Outcome> = {
  pick: object<Picks>({ count: natural.min(1), from: ids.min(1), by: gm, any: flag })
    .meta({ id: "pick" })
    .optional(),
  effects,
};

export const scaleSchema = object<Scale>({
  dice: z.string(),
  bands: z
    .array(object<BandLimit>({ id, from: whole.optional(), rare: flag }))
    .min(1)
    .max(MAX_LISTED),
}).meta({ id: "scale", description: "Dice, and the bands that their totals fall in, lowest first." });

const reason = object<Reason>({
  id,
  suggests: z.enum(["advantage", "disadvantage", "noAdvantage"]),
  when: object<Reason["when"]>({
    given: id.optional(),
    position: id.optional(),
    members: natural.optional(),
    pace: id.optional(),
    headgear: id.optional(),
    unmastered: flag,
  }),
});

export const moveSchema = object<Move>({
  id: dottedId,
  ruleset: id.optional(),
  ...worded,
  by: gm,
  adds: ids.optional().describe("The attributes that the roller chooses from."),
  subtracts: ids.optional(),
  approaches: flag,
  bonus: whole.optional(),
  ally: z.enum(["bond", "plain"]).optional(),
  uses: z.enum(["melee", "ranged", "weapon", "spell"]).optional(),
  setup: object<NonNullable<Move["setup"]>>({ answers: ids.min(1), usual: id.optional() }).optional(),
  reasons: z.array(reason).optional(),
  minusStates: flag,
  bare: flag,
  scale: scaleSchema.optional(),
  ...outcomeFields,
  bands: z.record(id, outcome).optional().describe("What follows from each band. A move with none is not rolled."),
  options: z.record(id, object<Option>({ when, reveals: flag, once: flag, ...outcomeFields })).optional(),
}).meta({ id: "move" });
