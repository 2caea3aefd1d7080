import type { Text } from "../../engine/text.ts";
import type { Path } from "../../engine/validation/fault.ts";
import { isRecord } from "../../engine/validation/limits.ts";

/** An exported Foundry item, of any system. */
export interface Item {
  name: string;
  type: string;
  icon: string;
  hasEffects: boolean;
  /** Its `flags.tirada`. */
  shipped: Record<string, unknown>;
  system: Record<string, unknown>;
  /** Where `system` is in the file. */
  path: Path;
  /** The stats of the actor that it came with. */
  stats: string[];
}

export interface Report {
  /** Something about this item. */
  warn(problem: Text): void;
  /** Something that is said once for the whole file. */
  note(text: Text): void;
}

/** A field of any type as text. */
export function textIn(value: unknown): string {
  return typeof value === "object" && value ? JSON.stringify(value) : String(value ?? "").trim();
}

export function fieldsOf(value: unknown): Record<string, unknown> {
  return isRecord(value) ? value : {};
}
