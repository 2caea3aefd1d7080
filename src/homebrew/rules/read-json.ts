import { say, type Text } from "../../engine/text.ts";
import { choices, shown } from "./fault.ts";
import type { Source } from "./source.ts";

const BLANK = /\s*/y;
const LITERAL = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;

/** Reads one JSON value, or several in a row. `JSON.parse` gives no line, and keeps quiet about a repeated key. */
export function readJson(source: Source): unknown[] {
  const { text } = source;
  let at = 0;

  function match(pattern: RegExp): string {
    pattern.lastIndex = at;
    const [found = ""] = pattern.exec(text) ?? [];
    at += found.length;
    return found;
  }

  function take(mark: string): boolean {
    match(BLANK);
    if (text[at] !== mark) return false;
    at++;
    return true;
  }

  function stop(what: Text): never {
    const got = at < text.length ? shown(text.slice(at, at + 20).split("\n")[0]) : say("homebrew.kind.end");
    return source.fail(say("homebrew.json", { what, got }), Math.min(at, text.trimEnd().length));
  }

  function rest(): string {
    const start = at - 1;
    while (at < text.length && text[at] !== '"' && text[at] !== "\n") at += text[at] === "\\" ? 2 : 1;
    try {
      return JSON.parse(text.slice(start, ++at)) as string;
    } catch {
      at = start;
      return stop(say("homebrew.kind.quoted"));
    }
  }

  function entries(into: object, close: string, depth: number): object {
    source.checkDepth(depth, at);
    if (take(close)) return into;
    do {
      match(BLANK);
      const start = at;
      const key = Array.isArray(into) ? into.length : take('"') ? rest() : stop(say("homebrew.kind.quoted"));
      if (typeof key === "string" && !take(":")) stop("“:”");
      source.put(into, key, value(depth), start);
    } while (take(","));
    return take(close) ? into : stop(choices(["“,”", `“${close}”`]));
  }

  function value(depth: number): unknown {
    if (take("{")) return entries({}, "}", depth + 1);
    if (take("[")) return entries([], "]", depth + 1);
    if (take('"')) return rest();
    return JSON.parse(match(LITERAL) || stop(say("homebrew.kind.value")));
  }

  const values: unknown[] = [];
  for (match(BLANK); at < text.length; match(BLANK)) {
    const start = at;
    if (values.length && text[at] !== "{") stop(say("homebrew.kind.end"));
    source.put(values, values.length, value(0), start);
  }
  return values;
}
