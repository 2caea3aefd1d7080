import * as z from "zod";
import type { Worded } from "../../engine/text.ts";

/** A schema for every property of `T`, the optional ones too, so that the compiler reports a type that has moved on. */
export type Fields<T> = { [K in keyof Required<T>]: z.ZodType<T[K]> };

export function object<T>(fields: Fields<T>): z.ZodType<T> {
  return z.strictObject(fields as z.ZodRawShape) as unknown as z.ZodType<T>;
}

const RESERVED = [...Object.getOwnPropertyNames(Object.prototype).filter((name) => !name.startsWith("_")), "prototype"];
/** Ranges rather than Unicode properties, which not every JSON Schema validator reads. */
const LETTERS = String.raw`A-Za-z0-9\u00C0-\u1FFF\u3040-\uD7FF`;
const WORD = String.raw`(?!(?:${RESERVED.sort().join("|")})(?:\.|$))[${LETTERS}][${LETTERS}_-]{0,99}`;

export const id = z
  .string()
  .regex(new RegExp(`^${WORD}$`))
  .meta({ id: "id" });
export const dottedId = z
  .string()
  .regex(new RegExp(String.raw`^${WORD}(?:\.${WORD}){0,7}$`))
  .meta({ id: "dottedId" });
export const ids = z.array(id);
export const flag = z.boolean().optional();
export const whole = z.int().min(-999_999).max(999_999);
export const natural = z.int().min(0).max(999_999);
/** YAML reads `damage: 2` as a number. */
export const formula = z
  .union([z.string(), z.int().transform(String)])
  .meta({ id: "formula", description: "Dice, numbers and @attributes, such as 1d8+1." });

export const worded: Fields<Omit<Worded, "id">> = {
  basedOn: dottedId
    .optional()
    .describe("The id of a shipped definition, whose text fills the slots that are left out."),
  text: z
    .record(id, z.record(dottedId, z.string()))
    .optional()
    .describe("For each language, the plain text of each slot."),
};
