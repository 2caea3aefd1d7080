import { hasWords, trimEnd } from "./fold.ts";

/** A line with its markup read and taken off. */
export interface Line {
  text: string;
  kind: "text" | "bullet" | "heading";
  /** A blank line comes before it. */
  gap: boolean;
  /** A horizontal rule comes before it. */
  rule: boolean;
  /** The length of the bold words that it starts with. */
  bold: number;
}

const GLYPHS = "•◦▪▫‣⁃●○■□▸►▶➤➢❖◆◇♦✴✳✶✷✦✧★☆☐✓✔❑❏\\uf000-\\uf0ff";
const BULLET = new RegExp(
  `^(?:[${GLYPHS}·→»] ?|(?:\\p{Extended_Pictographic}|[*+‐-―−-]{1,2}|\\(?(?:\\d{1,2}|[a-h])\\)|\\d{1,2}\\.-?|[a-h]\\.) |[*‐-―−-](?=[\\p{L}¿]|\\d{1,2}[+–-]))(?:\\[[ x]?\\] )?`,
  "u",
);
const INLINE_GLYPH = new RegExp(`(?=[${GLYPHS}])| (?=· )`);
const INLINE_DASH = /[:.?] ?([*–—-]) (?=\S)|: (\(?[1a][).]) /;

function withoutEmphasis(text: string): string {
  if (!/[*_`[\\]/.test(text)) return text.trim();
  return text
    .replace(/\\([*_+.#()[\]-])/g, "$1")
    .replace(/\[([^[\]]{1,200})\]\(([^()\s]{1,500})\)/g, "$1 ($2)")
    .replace(/\*{2,3}|`|(?<![\p{L}\p{N}_])_{1,2}(?=[\p{L}\p{N}¿])|(?<=[^\s_])_{1,2}(?![\p{L}\p{N}_])/gu, "")
    .replace(/(?<![\p{L}\p{N}])\*(?=\S)|(?<=\S)\*(?![\p{L}\p{N}])/gu, "")
    .replace(/ {2,}/g, " ")
    .trim();
}

/** Puts back the line breaks that a list has lost. */
function unflatten(line: string): string[] {
  return line.split(INLINE_GLYPH).flatMap((part) => {
    const found = INLINE_DASH.exec(part);
    if (!found) return [part];
    const rest = part.slice(found.index + 1).trimStart();
    const dash = found[1] && `${found[0].length > 3 ? "(?<=[ .?])" : ""}(?=[${found[1]}] )`;
    const items = rest.split(
      dash ? new RegExp(dash) : / (?=\(?[1-9a-h][).] )/.test(rest) ? / (?=\(?[1-9a-h]\) |[1-9]\. \S)/ : /$/,
    );
    return items.length > 1 ? [part.slice(0, found.index + 1), ...items] : [part];
  });
}

function readLine(raw: string): Pick<Line, "text" | "kind" | "bold"> {
  const heading = /^#{1,6} ?(?!\d\b)/.exec(raw)?.[0];
  const bullet = heading || /^\*[^* ][^*]{0,300}\*/.test(raw) ? undefined : BULLET.exec(raw)?.[0];
  const body = heading ? trimEnd(raw.slice(heading.length), "# ") : raw.slice(bullet?.length ?? 0);
  const bold = /^(?:\*\*|__)(.{1,80}?)(?:\*\*|__)/.exec(body)?.[1] ?? "";
  const kind = heading ? "heading" : bullet ? "bullet" : "text";
  return { text: withoutEmphasis(body), kind, bold: withoutEmphasis(bold).length };
}

export function readLines(text: string): Line[] {
  const lines: Line[] = [];
  let [gap, rule] = [true, false];
  for (const written of text.split("\n")) {
    let raw = written
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim()
      .replace(/^(?:> ?(?!=)){1,8}/, "")
      // A lost line break can leave a band stuck to the word before it.
      .replace(/(?<=\p{L})(?=\p{Lu}\p{Ll}{1,2} (?:\p{Ll}{1,3} )?\d{1,2}[+–-])/gu, " ");
    if (/^\|[ :|-]+$/.test(raw)) continue;
    if (raw.startsWith("|")) raw = trimEnd(raw.slice(1), "| ").replace(" | ", ": ").trim();
    if (!hasWords(raw)) {
      const above = lines.at(-1);
      const underlined = above?.gap && !gap && above.kind === "text" && above.text.length < 60;
      const drawn = raw.length > 2 && !/^```/.test(raw);
      if (drawn && underlined && /^[=-]+$/.test(raw) && !/[.!?]$/.test(above.text)) above.kind = "heading";
      else rule ||= drawn;
      gap = true;
      continue;
    }
    for (const part of unflatten(raw)) {
      const line = readLine(part.trim());
      if (!hasWords(line.text)) continue;
      lines.push({ ...line, gap, rule });
      gap = rule = false;
    }
  }
  return lines;
}
