import { noteOf } from "../card/move-context.ts";
import { remind } from "../card/prompts.ts";
import { common, type Effect } from "../effect.ts";
import { registerEffect } from "../effect-registry.ts";
import type { Fields } from "../fields.ts";

const fields = {
  note: common.note,
  /** It waits for the GM to mark it done. `secretly`, nobody else sees it. */
  remind: { kind: "choice", of: ["openly", "secretly"], rare: true },
} as const satisfies Fields;

declare module "../effect.ts" {
  interface EffectFields {
    prompt: typeof fields;
  }
}

/** Shows a note of what happens in the fiction, which is left to the table. */
registerEffect({
  type: "prompt",
  fields,
  play(context, effect) {
    const text = noteOf(context, effect.note);
    if (effect.remind) remind(context.play, context.key, text, effect.remind === "secretly");
    else context.play.note(text, "prompt");
  },
});

export function narrate(note: string): Effect<"prompt"> {
  return { type: "prompt", note };
}

export function remindGm(note: string, how: "openly" | "secretly" = "openly"): Effect<"prompt"> {
  return { type: "prompt", note, remind: how };
}
