import { say, type Text } from "../../engine/text.ts";
import { lineAt } from "./decode.ts";
import { clip, Fault, type Path } from "../../engine/validation/fault.ts";
import { MAX_DEPTH } from "../../engine/validation/limits.ts";

/** A text that is being read as data. It remembers where each entry was, so that a later fault can give its line. */
export class Source {
  readonly text: string;
  readonly #offsets = new Map<unknown, Map<string | number, number>>();

  constructor(text: string) {
    this.text = text;
  }

  fail(problem: Text, offset: number): never {
    throw new Fault(problem, { line: lineAt(this.text, offset) });
  }

  checkDepth(depth: number, offset: number): void {
    if (depth > MAX_DEPTH) this.fail(say("homebrew.tooDeep", { limit: MAX_DEPTH }), offset);
  }

  put(parent: object, key: string | number, value: unknown, offset: number): void {
    const offsets = this.#offsets.get(parent) ?? new Map<string | number, number>();
    if (key === "__proto__") this.fail(say("homebrew.reserved", { id: key }), offset);
    if (offsets.has(key)) this.fail(say("homebrew.twice", { id: clip(String(key)) }), offset);
    this.#offsets.set(parent, offsets.set(key, offset));
    (parent as Record<string, unknown>)[key] = value;
  }

  /** The line of the entry at a path or, if it is missing, of the nearest one that should hold it. */
  lineOf(root: unknown, path: Path): number | undefined {
    let offset: number | undefined;
    let value = root;
    for (const step of path) {
      offset = this.#offsets.get(value)?.get(step) ?? offset;
      value = (value as Record<string, unknown> | undefined)?.[step];
    }
    return offset === undefined ? undefined : lineAt(this.text, offset);
  }
}
