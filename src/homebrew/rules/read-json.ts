import { visit } from "jsonc-parser";
import { say, type Text } from "../../engine/text.ts";
import { choices, shown } from "../../engine/validation/fault.ts";
import type { Source } from "./source.ts";

const QUOTED = say("homebrew.kind.quoted");
const VALUE = say("homebrew.kind.value");
const END = say("homebrew.kind.end");

/** JSON that was copied from a web page is indented with no-break spaces. Those inside strings are kept. */
function withPlainSpaces(text: string): string {
  return text.replace(/("[^"\\\n]*(?:\\.[^"\\\n]*)*"?)|[^\S \t\n]/g, (_space, string?: string) => string ?? " ");
}

/** Adds to `values` the value that starts at `from`, noting the place of each entry. Returns where the next starts. */
function readValue(source: Source, text: string, from: number, values: unknown[]): number {
  const open: object[] = [];
  let next = text.length;
  let key = { name: "", offset: 0 };
  /** What should come next, for the message if something else does. */
  let wanted: Text = VALUE;

  function stop(what: Text, offset: number): never {
    const at = from + offset;
    const got = at < text.length ? shown(text.slice(at, at + 20).split("\n")[0]) : END;
    const problem = say("homebrew.json", { what, got });
    const afterComma = text.slice(0, at).trimEnd().endsWith(",");
    const isLax = text[at] === "/" || (afterComma && (text[at] === "}" || text[at] === "]"));
    return source.fail(isLax ? say("homebrew.laxJson", { problem }) : problem, Math.min(at, text.trimEnd().length));
  }
  function afterValue(): void {
    wanted = open.length ? choices(["“,”", Array.isArray(open.at(-1)) ? "“]”" : "“}”"]) : END;
  }
  function put(value: unknown, offset: number): void {
    const parent = open.at(-1) ?? values;
    if (Array.isArray(parent)) source.put(parent, parent.length, value, from + offset);
    else source.put(parent, key.name, value, from + key.offset);
  }
  function begin(value: object, offset: number): void {
    put(value, offset);
    source.checkDepth(open.push(value), from + offset);
    wanted = Array.isArray(value) ? VALUE : QUOTED;
  }
  function end(offset: number, length: number): void {
    // The parser also ends whatever is still open at the end of the text.
    if (!length) stop(wanted, offset);
    open.pop();
    afterValue();
  }

  visit(
    text.slice(from),
    {
      onObjectBegin: (offset) => begin({}, offset),
      onArrayBegin: (offset) => begin([], offset),
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(name, offset) {
        key = { name, offset };
        wanted = "“:”";
      },
      onSeparator: (mark) => void (wanted = mark === ":" || Array.isArray(open.at(-1)) ? VALUE : QUOTED),
      onLiteralValue(value: unknown, offset) {
        put(value, offset);
        afterValue();
      },
      onError(_code, offset) {
        const found = text[from + offset];
        if (wanted === END && found === "{") next = from + offset;
        else stop(wanted === VALUE && found === '"' ? QUOTED : wanted, offset);
      },
    },
    { disallowComments: true },
  );
  return next;
}

/**
 * Reads one JSON value or, as a `.db` pack has them, several objects in a row. `JSON.parse` would give no line, and
 * would keep quiet about a repeated key.
 */
export function readJson(source: Source): unknown[] {
  const text = withPlainSpaces(source.text);
  const values: unknown[] = [];
  for (let from = 0; from < text.length;) from = readValue(source, text, from, values);
  return values;
}
