import type { Carried } from "../actor-snapshot.ts";
import { applyTo, noteOf } from "../card/move-context.ts";
import { setCarried } from "../change.ts";
import { derivedId } from "../derived-id.ts";
import { common, type Effect } from "../effect.ts";
import { registerEffect } from "../effect-registry.ts";
import type { Fields } from "../fields.ts";
import { say } from "../text.ts";

const fields = {
  note: common.note,
  bonus: { kind: "whole", start: 1 },
  mode: common.mode,
  /** It waits for the roll that the player chooses, and is not used up by the next. */
  offered: { kind: "flag", rare: true },
  to: common.to,
} as const satisfies Fields;

declare module "../effect.ts" {
  interface EffectFields {
    carry: typeof fields;
  }
}

declare module "../op.ts" {
  interface OpData {
    carry: { carried: Omit<Carried, "id"> };
  }
}

/** Grants a bonus, a mode or just a note to a later roll. */
registerEffect({
  type: "carry",
  fields,
  personal: true,
  friendly: true,
  play(context, effect) {
    const { note, bonus, mode, offered, to } = effect;
    const text = noteOf(context, note);
    const source = to ? say("card.from", { name: context.actor.name, text }) : text;
    const carried = { source, ...(bonus && { bonus }), ...(mode && { mode }), ...(offered && { offered }) };
    applyTo(context, effect, { type: "carry", carried });
  },
  perform: (actor, { carried }, seed) => ({ changes: setCarried(actor, { ...carried, id: derivedId(seed) }, true) }),
});

/** `note` is the id of the move's text that names it. */
export function carryForward(
  note: string,
  gives: Pick<Effect<"carry">, "bonus" | "mode" | "offered"> = {},
): Effect<"carry"> {
  return { type: "carry", note, ...gives };
}
