import { say, type Phrase, type Text } from "./text.ts";

/** A bad argument or a broken rule. `message` is for programmers, and `reason`, where there is one, for players. */
export class RulesError extends Error {
  override readonly name = "RulesError";
  readonly reason: Text | undefined;

  constructor(message: string, reason?: Text) {
    super(message);
    this.reason = reason;
  }
}

/** Stops what a player asked for, with a reason that they can read in their own language. */
export function refuse(key: string, args?: Phrase["args"]): never {
  return refuseWith(say(key, args));
}

export function refuseWith(reason: Text): never {
  throw new RulesError(`refused: ${JSON.stringify(reason)}`, reason);
}

/** Throws for a bad argument, naming it. */
export function expected(argument: string, what: string, got: unknown): never {
  const shown = typeof got === "string" || Array.isArray(got) ? JSON.stringify(got) : String(got);
  throw new RulesError(`${argument}: expected ${what}, got ${shown}`);
}

export function wholeNumber(argument: string, value: unknown): number {
  return Number.isSafeInteger(value) ? (value as number) : expected(argument, "a whole number", value);
}

export function oneOf<T extends string>(argument: string, value: unknown, allowed: readonly T[]): T {
  return allowed.find((each) => each === value) ?? expected(argument, `one of ${allowed.join(", ")}`, value);
}
