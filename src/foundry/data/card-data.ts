import type { Card } from "../../engine/card/card.ts";
import { derive, isSettled } from "../../engine/card/derive.ts";
import { learnWords } from "../../engine/kept-words.ts";
import { FORMAT, whole, type WholeField } from "./fields.ts";

/** Foundry checks only that such a field holds an object. Its shape is the engine's, and `derive` throws on a bad one. */
type Holding<T> = foundry.data.fields.ObjectField<foundry.data.fields.ObjectField.DefaultOptions, T, T>;

type CardSchema = Record<"format" | "round", WholeField> & {
  [List in "log" | "dice" | "ledger"]: foundry.data.fields.ArrayField<Holding<Card[List][number]>>;
} & {
  start: Holding<Card["start"]>;
  cleared: foundry.data.fields.NumberField<{ integer: true }>;
  owed: foundry.data.fields.BooleanField;
};

type Model = foundry.abstract.TypeDataModel<CardSchema, ChatMessage.Implementation>;

/** A card of any kind. Its parts are described by `Card`. */
export class CardData extends foundry.abstract.TypeDataModel<CardSchema, ChatMessage.Implementation> {
  static override defineSchema(): CardSchema {
    const { ArrayField, BooleanField, NumberField, ObjectField } = foundry.data.fields;
    const holding = <T>(): Holding<T> => new ObjectField();
    return {
      format: whole(FORMAT),
      start: holding(),
      log: new ArrayField(holding<Card["log"][number]>()),
      dice: new ArrayField(holding<Card["dice"][number]>()),
      ledger: new ArrayField(holding<Card["ledger"][number]>()),
      round: whole(0, 0),
      // The batch that a GM has permitted: see referee/clearance.ts. It is left out of the manifest's `gmOnlyFields`,
      // because v14 could then refuse to create a player's card.
      cleared: new NumberField({ integer: true }),
      // A command's effects are under way: see referee/owed.ts.
      owed: new BooleanField(),
    };
  }

  override prepareDerivedData(): void {
    learnWords(this.start);
  }

  protected override async _preCreate(...args: Parameters<Model["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    try {
      if (!isSettled(derive(this))) this.parent.updateSource({ system: { owed: true } });
    } catch {
      // A card that cannot be read does nothing, and says so when it is drawn.
    }
  }
}

let supposed: ReadonlyMap<string, Card> | undefined;

/** Runs `read` as if these cards, by their messages' ids, were stored. It is for working out what a decision would do. */
export function supposing<T>(cards: ReadonlyMap<string, Card>, read: () => T): T {
  supposed = cards;
  try {
    return read();
  } finally {
    supposed = undefined;
  }
}

/** The card that a message holds, if it holds one that this release can read. */
export function cardOf(message: ChatMessage.Implementation | undefined): Card | undefined {
  if (!(message?.system instanceof CardData) || message.system.format > FORMAT) return undefined;
  const { start, log, dice, ledger, round } = message.system;
  return supposed?.get(message.id ?? "") ?? { start, log, dice, ledger, round };
}
