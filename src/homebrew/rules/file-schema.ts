import * as z from "zod";
import type { Reaction, ResourceRule, Ruleset, StateRule } from "../../engine/ruleset.ts";
import { dottedId, flag, formula, id, ids, natural, object, whole, worded } from "./fields.ts";
import { FILE_FORMAT, type HomebrewFile, type Spell } from "./homebrew.ts";
import { MAX_LISTED } from "./limits.ts";
import { effects, mode, moveSchema, scaleSchema } from "./move-schema.ts";

const words = z.string().optional();
/** A sheet draws a box for each. */
const boxes = natural.max(100).optional();

export const spellSchema = object<Spell>({
  name: z.string().min(1),
  basedOn: worded.basedOn,
  description: words,
  domain: words,
  damage: formula.optional(),
  pierce: flag,
  greater: object<NonNullable<Spell["greater"]>>({
    damage: formula.optional(),
    duration: words,
    targets: formula.optional(),
  }).optional(),
}).meta({ id: "spell" });

const resource = object<ResourceRule>({ id, start: natural, max: natural.optional(), boxes, skill: id.optional() });
const state = object<StateRule>({
  id,
  icon: words,
  stacks: flag,
  hinders: ids.optional(),
  calls: dottedId.optional(),
  fatal: flag,
});
const reaction = object<Reaction>({ id, resource: id, forOthers: flag, redirects: flag, halves: flag, strikes: mode });

export const rulesetSchema = object<Ruleset>({
  id,
  ...worded,
  actorType: dottedId.optional(),
  attributes: ids.max(MAX_LISTED),
  attributeRange: z.tuple([whole, whole]),
  startingAttributes: z.array(whole).optional(),
  resources: z.array(resource).max(MAX_LISTED),
  health: id.optional(),
  damage: formula.optional(),
  downed: dottedId.optional(),
  features: ids.optional(),
  bonds: flag,
  party: object<NonNullable<Ruleset["party"]>>({ clocks: ids.optional() }).optional(),
  spells: object<NonNullable<Ruleset["spells"]>>({ limit: id, domains: ids }).optional(),
  skills: object<NonNullable<Ruleset["skills"]>>({
    groups: z.record(id, ids),
    startingPoints: natural,
    startingMost: natural,
    earned: id,
    initiative: id,
    counters: z.record(id, id).optional(),
    attacks: z.strictObject({ melee: id, ranged: id }).optional(),
  }).optional(),
  suggests: flag,
  lists: z.record(id, ids).optional(),
  states: z.array(state).max(MAX_LISTED),
  scales: z.array(scaleSchema).max(10),
  everyMove: z.record(id, z.strictObject({ effects })).optional(),
  reactions: z.array(reaction).optional(),
  moves: z.array(moveSchema),
  actions: z.array(moveSchema).optional(),
}).meta({ id: "ruleset" });

export const fileSchema = object<HomebrewFile>({
  $schema: words,
  format: z.literal(FILE_FORMAT),
  ruleset: rulesetSchema.optional(),
  moves: z.array(moveSchema).optional(),
  spells: z.array(spellSchema).optional(),
}).meta({ title: "Tirada homebrew", description: "Moves, spells and a rule set for the Tirada game system." });
