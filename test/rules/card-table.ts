import { mayChoose, type Input, type Seat } from "../../src/engine/card/ask.ts";
import { newCard, type Card, type Start } from "../../src/engine/card/card.ts";
import { decide, withDecision, type Choice } from "../../src/engine/card/decide.ts";
import { derive, workOf } from "../../src/engine/card/derive.ts";
import type { HarmStart } from "../../src/engine/card/harm-card.ts";
import { throwOf, type MoveStart } from "../../src/engine/card/move-start.ts";
import { prepareMove } from "../../src/engine/card/prepare-move.ts";
import { type MoveChoices } from "../../src/engine/card/move-setting.ts";
import { planBatch, recordBatch } from "../../src/engine/card/batch.ts";
import { checkFaces, formulaOf } from "../../src/engine/resolve-move.ts";
import {
  refOf,
  type ActorData,
  type ItemData,
  type ActorSnapshot,
  type ItemSnapshot,
} from "../../src/engine/actor-snapshot.ts";
import { type World } from "../../src/engine/world.ts";
import { findMove, findRuleset, RulesError } from "../../src/rules.ts";

export const gm: Seat = { id: "gm", gm: true, owns: () => true };

export function playerOf(uuid: string): Seat {
  return { id: `player of ${uuid}`, gm: false, owns: (each) => each === uuid };
}

export function gear(id: string, system: ItemData): ItemSnapshot {
  return {
    id,
    type: "gear",
    name: id,
    system: { equipped: true, quantity: 1, empty: false, condition: "sound", ...system },
  };
}

export interface SheetSpec extends Partial<Omit<ActorData, "resources">> {
  /** Current values. The maximums are the rule set's. */
  resources?: Record<string, number>;
  states?: string[];
  items?: ItemSnapshot[];
}

/** A new character of a rule set, whose uuid is its name. */
export function character(name: string, spec: SheetSpec = {}): ActorSnapshot {
  const { ruleset = "dungeon", attributes, resources = {}, states = [], items = [], ...rest } = spec;
  const rules = findRuleset(ruleset);
  if (!rules) throw new Error(`No rule set "${ruleset}"`);
  const system: ActorData = {
    ruleset,
    attributes: { ...Object.fromEntries(rules.attributes.map((id) => [id, 0])), ...attributes },
    resources: Object.fromEntries(
      rules.resources.map(({ id, start, max }) => [id, { value: resources[id] ?? start, max: max ?? null }]),
    ),
    armour: 0,
    damage: rules.damage ?? "",
    carried: [],
    bonds: [],
    ...rest,
  };
  return { uuid: name, name, type: "character", system, states: states.map((state) => ({ id: state, state })), items };
}

export function npc(name: string, spec: SheetSpec = {}): ActorSnapshot {
  return { ...character(name, spec), type: "npc" };
}

/** The key of the reason that the rules give for refusing an action, or nothing if it goes through. */
export function refusalOf(action: () => unknown): string | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    return typeof error.reason === "object" && "key" in error.reason ? error.reason.key : error.message;
  }
}

function stored<T>(data: T): T {
  return JSON.parse(JSON.stringify(data)) as T;
}

/** Plays cards over plain sheets. Everything passes through JSON, and a refused command changes nothing. */
export class CardTable implements World {
  sheets: ActorSnapshot[];
  readonly cards: Card[] = [];
  /** The faces of the next dice that a card calls for. */
  dice: number[] = [];
  /** Throws a die once `dice` has run out. */
  spareDie = (sides: number): number => {
    throw new Error(`The card wants a d${sides} that the test did not expect`);
  };
  #commands = 0;
  #batches = 0;

  constructor(...sheets: ActorSnapshot[]) {
    this.sheets = stored(sheets);
  }

  actor(uuid: string): ActorSnapshot | undefined {
    return this.sheets.find((sheet) => sheet.uuid === uuid);
  }

  characters(): ActorSnapshot[] {
    return this.sheets.filter(({ type }) => type === "character");
  }

  actorsOfType(type: string): ActorSnapshot[] {
    return this.sheets.filter((each) => each.type === type);
  }

  sheet(uuid: string): ActorSnapshot {
    const sheet = this.actor(uuid);
    if (!sheet) throw new Error(`No actor "${uuid}"`);
    return sheet;
  }

  value(uuid: string, resource = "hp"): number | undefined {
    return this.sheet(uuid).system.resources[resource]?.value;
  }

  /** A card by its number, or the newest. */
  card(index = -1): Card {
    const card = this.cards.at(index);
    if (!card) throw new Error(`No card ${index}`);
    return card;
  }

  prepare(
    uuid: string,
    id: string,
    { targets = [], ...choices }: MoveChoices & { targets?: string[] } = {},
  ): MoveStart {
    const move = findMove(id);
    if (!move) throw new Error(`No move "${id}"`);
    return prepareMove(
      { move, actor: this.sheet(uuid), world: this, targets: targets.map((each) => refOf(this.sheet(each))) },
      choices,
    );
  }

  /** Makes a move with the given faces, which must be just as many as it rolls. */
  move(uuid: string, id: string, faces: number[] = [], choices: MoveChoices & { targets?: string[] } = {}): void {
    const start = this.prepare(uuid, id, choices);
    if (start.roll) start.roll.faces = checkFaces(formulaOf(throwOf(start.roll)), faces);
    this.post(start);
  }

  /** A monster's attack or, with no attacker, a trap. */
  harm(formula: string, targets: string[], attacker?: string): void {
    const refs = targets.map((each) => refOf(this.sheet(each)));
    const start: HarmStart = { kind: "harm", name: "Harm", damage: { formula }, targets: refs };
    this.post(attacker ? { ...start, actor: refOf(this.sheet(attacker)) } : start);
  }

  post(start: Start): void {
    this.#settle(this.cards.length, newCard(start));
  }

  /** Every option on a card that is a seat's to take. */
  offers(seat = gm, index = -1): { ask: string; option: string }[] {
    return derive(this.card(index)).asks.flatMap((ask) =>
      ask
        .offers(this)
        .filter((offer) => mayChoose(seat, offer.by ?? ask.by))
        .map(({ id }) => ({ ask: ask.key, option: id })),
    );
  }

  /** Sends a command, and gives the id of the decision that it made. */
  send(seat: Seat, choice: Choice, index = -1): string {
    const card = this.card(index);
    const decision = decide(card, `command${this.#commands++}`, choice, seat, this);
    this.#settle(this.cards.indexOf(card), withDecision(card, decision));
    return decision.id;
  }

  /** Takes an option on the newest card, from the first ask that has it for this seat, or else for anyone. */
  pick(seat: Seat, option: string, input: Input = {}): string {
    const offer = [...this.offers(seat), ...this.offers()].find((each) => each.option === option);
    if (!offer) throw new Error(`"${option}" is not on offer`);
    return this.send(seat, { ...offer, ...input });
  }

  #settle(index: number, next: Card): void {
    const card = stored(next);
    for (let { wanted } = derive(card); wanted.length; { wanted } = derive(card)) {
      for (const { key, count, sides } of wanted) {
        card.dice.push({ key, faces: Array.from({ length: count }, () => this.dice.shift() ?? this.spareDie(sides)) });
      }
    }
    const work = workOf(derive(card));
    const sheets = stored(this.sheets);
    const receipts = sheets.flatMap((sheet) => planBatch(`card${index}`, card.round, work, sheet, []));
    this.cards[index] = stored(recordBatch(card, work, receipts, ++this.#batches));
    this.sheets = sheets;
  }
}
