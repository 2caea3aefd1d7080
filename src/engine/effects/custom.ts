import { subjectOf } from "../card/move-context.ts";
import { common } from "../effect.ts";
import { findEffect, listEffects, registerEffect } from "../effect-registry.ts";
import type { Fields } from "../fields.ts";
import { say } from "../text.ts";

const fields = {
  /** Such as `"my-module.drain"`. */
  kind: { kind: "id", dotted: true, needed: true, suggests: kinds },
  /** Passed to the kind. It must survive JSON. */
  data: { kind: "json" },
  to: common.to,
} as const satisfies Fields;

declare module "../effect.ts" {
  interface EffectFields {
    custom: typeof fields;
  }
}

function isDotted(type: string): type is `${string}.${string}` {
  return type.includes(".");
}

function kinds(): { id: string; label: string }[] {
  return listEffects().flatMap(({ type, perform }) => (perform && isDotted(type) ? [{ id: type, label: type }] : []));
}

/** An effect that a module adds with `registerEffectKind`. Its card waits while that module is off. */
registerEffect({
  type: "custom",
  fields,
  personal: true,
  play(context, effect) {
    const { play, key } = context;
    const [{ kind, data = null }, subject] = [effect, subjectOf(context, effect)];
    if (!subject) return;
    const done = isDotted(kind) && play.apply(key, subject, { type: kind, data });
    if (!done && !(isDotted(kind) && findEffect(kind))) play.note(say("api.missingKind", { kind }), "warning");
  },
});
