import type { Card } from "../../engine/card/card.ts";
import { FORMAT, list, whole, type ListField, type WholeField } from "./fields.ts";

type CardSchema = Record<"format" | "round", WholeField> &
  Record<"log" | "dice" | "ledger", ListField> & {
    start: foundry.data.fields.ObjectField;
    cleared: foundry.data.fields.NumberField<{ integer: true }>;
  };

/** A card of any kind. Its parts are described by `Card`. */
export class CardData extends foundry.abstract.TypeDataModel<CardSchema, ChatMessage.Implementation> {
  static override defineSchema(): CardSchema {
    const start = new foundry.data.fields.ObjectField();
    return {
      format: whole(FORMAT),
      start,
      log: list(),
      dice: list(),
      ledger: list(),
      round: whole(0, 0),
      // The round that a GM's referee has found permitted, so that another referee may finish it.
      // It is not one of the manifest's `gmOnlyFields`, with which v14 can refuse a player's card. See chat/clearance.ts.
      cleared: new foundry.data.fields.NumberField({ integer: true }),
    };
  }
}

/** The card that a message holds, if it holds one that this release can read. */
export function cardOf(message: ChatMessage.Implementation | undefined): Card | undefined {
  if (!(message?.system instanceof CardData) || message.system.format > FORMAT) return undefined;
  const { start, log, dice, ledger, round } = message.system;
  return { start, log, dice, ledger, round } as unknown as Card;
}
