import type { Stored } from "../../format.ts";
import { STEPS, type Subject } from "./steps.ts";

/**
 * Runs the steps after the data's format, in place. An update or a token's delta states no format, and gets them all.
 * `format` itself is left alone: it says what the server holds, and so what the sweep has yet to write.
 */
export function migrate(subject: Subject, data: Stored): Stored {
  for (const step of STEPS) if (!(Number(data.format) >= step.format)) step[subject]?.(data);
  return data;
}

export function migratedCopy(subject: Subject, data: Stored): Stored {
  return migrate(subject, foundry.utils.deepClone(data));
}
