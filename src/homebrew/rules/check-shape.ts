import type * as z from "zod";
import { say, type Text } from "../../engine/text.ts";
import { choices, clip, fail, mismatch, type Path } from "./fault.ts";
import { checkTree } from "./limits.ts";

const KINDS: Record<string, string> = { int: "number", record: "object", tuple: "array" };

function wanted(issue: z.core.$ZodIssue): Text {
  switch (issue.code) {
    case "invalid_type":
      return say(`homebrew.kind.${KINDS[issue.expected] ?? issue.expected}`);
    case "invalid_value":
      return choices(issue.values);
    case "too_small":
      return say(
        issue.origin === "number" || issue.origin === "int" ? "homebrew.kind.atLeast" : "homebrew.kind.lengthAtLeast",
        { limit: Number(issue.minimum) },
      );
    case "too_big":
      return say(
        issue.origin === "number" || issue.origin === "int" ? "homebrew.kind.atMost" : "homebrew.kind.lengthAtMost",
        { limit: Number(issue.maximum) },
      );
    case "invalid_union":
      return "options" in issue && issue.options ? choices(issue.options) : say("homebrew.kind.string");
    default:
      return say("homebrew.kind.id");
  }
}

function report(issue: z.core.$ZodIssue, root: unknown): never {
  const path = issue.path as Path;
  if (issue.code === "unrecognized_keys") {
    const [key = ""] = issue.keys;
    fail(say("homebrew.unknownField", { key: clip(key) }), [...path, key]);
  }
  const got = path.reduce((value, step) => (value as Record<string, unknown> | undefined)?.[step], root);
  return mismatch(path, wanted(issue), issue.code === "invalid_key" ? path.at(-1) : got);
}

function parsed<T>(schema: z.ZodType<T>, value: unknown): z.ZodSafeParseResult<T> {
  try {
    return schema.safeParse(value, { jitless: true });
  } catch (error) {
    // zod gathers every issue, and overflows the stack at about 100,000.
    if (error instanceof RangeError) fail(say("homebrew.riddled"));
    throw error;
  }
}

/** A copy of a value that fits a schema. Otherwise throws for the first thing that does not. */
export function checkShape<T>(schema: z.ZodType<T>, value: unknown): T {
  checkTree(value);
  const { data, error } = parsed(schema, value);
  // A misspelt field is reported as missing too, and its spelling is the better clue.
  const issue = error?.issues.find(({ code }) => code === "unrecognized_keys") ?? error?.issues[0];
  return issue ? report(issue, value) : (data as T);
}
