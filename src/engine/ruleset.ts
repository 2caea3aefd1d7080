import type { Mode } from "./dice.ts";
import type { Move, Outcome } from "./move.ts";
import type { Scale } from "./scale.ts";
import type { Worded } from "./text.ts";

export interface ResourceRule {
  id: string;
  start: number;
  /** A new character's maximum. With none, the resource has no upper limit. */
  max?: number;
  /** Draw it as this many boxes, where it has no maximum to give their number. */
  boxes?: number;
}

export interface StateRule {
  id: string;
  icon?: string;
  /** It can be held several times over. */
  stacks?: boolean;
  /** Rolls that add one of these attributes have disadvantage. */
  hinders?: string[];
  /** Each level after the first calls for this move. */
  calls?: string;
  /** A card never adds it without a confirmation. */
  fatal?: boolean;
  /** Whoever has it cannot act. A fatal state need not say so. */
  helpless?: boolean;
}

/** A way to spend 1 of a resource on an attack, before the GM applies it. */
export interface Reaction {
  id: string;
  resource: string;
  /** Only on an attack aimed at someone else. */
  forOthers?: boolean;
  redirects?: boolean;
  halves?: boolean;
  /** Deal one's damage to the attacker, in this mode. */
  strikes?: Mode;
}

/**
 * A game, as data. Its words sit in the text slots `name`, `attribute-<id>`, `short-<attribute>`, `resource-<id>`,
 * `state-<id>`, `reaction-<id>`, `every-<band>` and, for a band of its own, `band-<id>`.
 */
export interface Ruleset extends Worded {
  /** The type of actor that plays it, where that is not `character`. */
  actorType?: string;
  attributes: string[];
  attributeRange: [min: number, max: number];
  /** The values that a new character shares out among the attributes. */
  startingAttributes?: number[];
  resources: ResourceRule[];
  /** The resource that damage comes off. */
  health?: string;
  /** A new character's damage. */
  damage?: string;
  /** The move that reaching 0 health offers. */
  downed?: string;
  /** A character at 0 health cannot act. */
  helplessAtZero?: boolean;
  /** The ids of the features that it turns on. Some features are turned on by a field of their own, such as `bonds`. */
  features?: string[];
  /** What the system knows only suggests a mode, and a mode that the table chooses overrules it. */
  suggests?: boolean;
  /** Lists of GM moves. Their text is `list-<list>` and `list-<list>-<id>`. */
  lists?: Record<string, string[]>;
  states: StateRule[];
  /** The dice that a table can choose from. The first is the default. */
  scales: Scale[];
  /** What a band does in every move of the rule set, besides what the move says. */
  everyMove?: Record<string, Pick<Outcome, "effects">>;
  reactions?: Reaction[];
  /** What a new character starts with. */
  moves: Move[];
  /** Moves that are buttons on every sheet, rather than items. */
  actions?: Move[];
}
