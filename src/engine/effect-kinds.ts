import { MODES, type Mode } from "./dice.ts";
import type { Op } from "./op.ts";
import { findState } from "./registry.ts";
import { expected, oneOf, refuse, wholeNumber } from "./rules-error.ts";
import type { ActorSnapshot } from "./actor-snapshot.ts";

/** One thing that an effect of a module's kind does to its actor. */
export type EffectStep =
  | { type: "damage"; amount: number; pierce?: boolean }
  | { type: "heal"; amount: number }
  | { type: "resource"; resource: string; by: number }
  | { type: "state"; state: string }
  | { type: "clear"; state: string }
  | { type: "carry"; label: string; bonus?: number; mode?: Mode };

/** A kind of effect that a module adds. A move uses it as `{ type: "custom", kind: id, data }`. */
export interface EffectKind<Data = unknown> {
  /** The module's id, a dot and a name. */
  id: string;
  /** Says what to do to an actor, given a copy of it. It can be asked more than once, so it must do nothing itself. */
  steps(actor: ActorSnapshot, data: Data): EffectStep[];
  /** The card's words for it, as plain text in the viewer's language. What changed is listed after them. */
  describe(data: Data): string;
}

export const effectKinds = new Map<string, EffectKind>();

/**
 * Adds a kind of effect. Its steps are applied, recorded and undone as any other effect's are.
 * @example
 * registerEffectKind({ id: "my-module.mend", describe: () => "Mended", steps: () => [{ type: "heal", amount: 2 }] });
 */
export function registerEffectKind<Data>(kind: EffectKind<Data>): void {
  const id: unknown = kind?.id;
  if (typeof id !== "string" || !/^[\w-]+\.[\w.-]+$/.test(id) || effectKinds.has(id)) {
    expected("kind.id", 'an unused id such as "my-module.drain"', id);
  }
  for (const key of ["steps", "describe"] as const) {
    if (typeof kind[key] !== "function") expected(`kind.${key}`, "a function", kind[key]);
  }
  effectKinds.set(id, kind);
}

function opOfStep(step: EffectStep, { system }: ActorSnapshot): Op {
  switch (step?.type) {
    case "damage":
    case "heal":
      return { ...step, amount: wholeNumber("amount", step.amount) };
    case "resource":
      return {
        type: "resource",
        resource: oneOf("resource", step.resource, Object.keys(system.resources)),
        by: wholeNumber("by", step.by),
      };
    case "state":
      // A fatal state needs a confirmation, which only a `state` effect asks for.
      if (!findState(step.state) || findState(step.state)?.fatal) expected("state", "a non-fatal state", step.state);
      return step;
    case "clear":
      return { type: "clear", states: [step.state] };
    case "carry": {
      const { label, bonus, mode } = step;
      const gives = {
        ...(bonus && { bonus: wholeNumber("bonus", bonus) }),
        ...(mode && { mode: oneOf("mode", mode, MODES) }),
      };
      return { type: "carry", carried: { source: String(label), ...gives } };
    }
    default:
      return expected("step", "a known type", JSON.stringify(step));
  }
}

const copyOf = <T>(value: T): T => JSON.parse(JSON.stringify(value ?? null)) as T;

/** What a module's effect comes to for an actor. Whatever goes wrong in the module's code is a refusal that names it. */
export function opsOfKind(kind: string, data: unknown, snapshot: ActorSnapshot): Op[] {
  const found = effectKinds.get(kind) ?? refuse("api.missingKind", { kind });
  try {
    const steps = found.steps(copyOf(snapshot), copyOf(data));
    if (!Array.isArray(steps)) expected("steps", "a list", steps);
    return steps.map((step) => opOfStep(step, snapshot));
  } catch (error) {
    return refuse("api.brokenKind", { kind, cause: String(error) });
  }
}

/** A kind's own words, or none if its module is off or fails. */
export function describeKind(kind: string, data: unknown): string {
  try {
    const words = effectKinds.get(kind)?.describe(copyOf(data));
    return typeof words === "string" ? words : "";
  } catch {
    return "";
  }
}
