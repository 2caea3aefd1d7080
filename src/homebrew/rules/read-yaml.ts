import { Composer, isAlias, isMap, isScalar, Lexer, Parser, type CST, type ParsedNode } from "yaml";
import { say } from "../../engine/text.ts";
import { clip, shown } from "../../engine/validation/fault.ts";
import { isRecord } from "../../engine/validation/limits.ts";
import { MAX_BYTES } from "./limits.ts";
import type { Source } from "./source.ts";

/** A value, with about how many characters it would take if its aliases were written out. */
interface Built {
  value: unknown;
  size: number;
  height: number;
}

function invalid(source: Source, detail: string, offset: number): never {
  return source.fail(say("homebrew.yaml", { detail: detail.slice(0, 200) }), offset);
}

/** A composer that throws at its first error. The library's own collects them all, which can take many seconds. */
function impatientComposer(source: Source): Composer {
  const composer = new Composer({ uniqueKeys: false, schema: "core", merge: false, resolveKnownTags: false });
  let first: [detail: string, offset: number] | undefined;
  function onError(at: number | number[] | { offset: number }, code: string, detail: string, warning?: boolean): void {
    // An unknown tag is only a warning to the library, which would drop the first word of `name: !Now or never`.
    if (warning && code !== "TAG_RESOLVE_FAILED") return;
    // The library catches what is thrown inside a collection, and reports it again.
    first ??= [detail, typeof at === "number" ? at : Array.isArray(at) ? (at[0] ?? 0) : at.offset];
    invalid(source, ...first);
  }
  // The library has no option for this, so its private handler is replaced.
  Object.assign(composer, { onError });
  return composer;
}

/** The syntax tree, given up as soon as it is too deep. The parser also stacks the document and the current scalar. */
function* tokensOf(source: Source): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(source.text)) {
    for (const token of parser.next(lexeme)) {
      yield token.type === "error" ? invalid(source, token.message, token.offset) : token;
    }
    source.checkDepth(parser.stack.length - 2, parser.offset);
  }
  yield* parser.end();
}

/** Turns nodes into values. The library's own check of keys, and its search for anchors, take quadratic time. */
function builder(source: Source): (node: ParsedNode | null) => unknown {
  const anchors = new Map<string, Built>();
  let repeated = 0;

  function build(node: ParsedNode | null): Built {
    if (!node) return { value: null, size: 1, height: 0 };
    const [offset] = node.range;
    if (isAlias(node)) {
      const built =
        anchors.get(node.source) ?? source.fail(say("homebrew.noAnchor", { name: clip(node.source) }), offset);
      repeated += built.size;
      return repeated > MAX_BYTES / 2 ? source.fail(say("homebrew.aliases"), offset) : built;
    }
    const built: Built = { value: null, size: 2, height: 0 };
    const child = (inner: ParsedNode | null): unknown => {
      const { value, size, height } = build(inner);
      built.size += size;
      built.height = Math.max(built.height, height + 1);
      source.checkDepth(built.height, offset);
      return value;
    };
    if (isScalar(node)) Object.assign(built, { value: node.value, size: String(node.value).length + 1 });
    else if (isMap(node)) {
      const map: Record<string, unknown> = (built.value = {});
      const merged: unknown[] = [];
      for (const pair of node.items) {
        const [key, value, at] = [child(pair.key), child(pair.value), pair.key?.range[0] ?? offset];
        if (typeof key === "object") source.fail(say("homebrew.plainKey"), at);
        if (key === "<<" && isScalar(pair.key) && pair.key.type === "PLAIN") merged.push(value);
        else source.put(map, String(key), value, at);
      }
      for (const base of merged.flat()) {
        if (!isRecord(base))
          return source.fail(say("homebrew.expected", { what: say("homebrew.kind.object"), got: shown(base) }), offset);
        for (const key of Object.keys(base)) if (!Object.hasOwn(map, key)) map[key] = base[key];
      }
    } else {
      const list: unknown[] = (built.value = []);
      for (const item of node.items) source.put(list, list.length, child(item), item.range[0]);
    }
    if (node.anchor) anchors.set(node.anchor, built);
    return built;
  }
  return (node) => build(node).value;
}

/** Reads each YAML document that is not empty. */
export function readYaml(source: Source): unknown[] {
  const build = builder(source);
  const values: unknown[] = [];
  for (const { errors, contents } of impatientComposer(source).compose(tokensOf(source), true)) {
    for (const { message, pos } of errors) invalid(source, message, pos[0]);
    const value = build(contents);
    if (value !== null) source.put(values, values.length, value, contents?.range[0] ?? 0);
  }
  return values;
}
