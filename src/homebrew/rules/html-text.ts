import { decodeHTMLStrict } from "entities/decode";

/** A paragraph or, if `listed`, an entry of a list. */
export interface Block {
  text: string;
  listed: boolean;
}

const MARKUP =
  /<!--[^]*?(?:-->|$)|<(script|style|iframe|template|svg)\b[^]*?(?:<\/\1\s*>|$)|<(\/?)([a-z][a-z0-9-]*)(?=[\s/>])(?:"[^"<]*"|'[^'<]*'|[^<>"'])*>/gi;
const BREAKS = /^(?:p|div|br|hr|li|[uod]l|d[dt]|h[1-6]|tr|table|blockquote|section|pre)$/;
const BULLET = /^(?:[•◦▪●*–-]|\d{1,2}[.)]) /;
/** Foundry's inline rolls and links. */
export const INLINE = /\[\[(?:\/\w+ )?([^[\]]*)\]\](?:\{([^{}]*)\})?|@\w+\[([^[\]]*)\](?:\{([^{}]*)\})?/g;

function plain(raw: string): string {
  return decodeHTMLStrict(raw)
    .replace(INLINE, (_all, roll?: string, label?: string, target?: string, name?: string) =>
      roll === undefined ? (name ?? target ?? "") : label ? `${label} (${roll})` : roll,
    )
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

/** The words of some HTML. They are plain text, which may hold `<`, and must be escaped to be shown. */
export function htmlBlocks(html: string): Block[] {
  const blocks: Block[] = [];
  let [raw, from, listed, continues] = ["", 0, false, false];
  const tagged = /<(?:p|div|li|br)\b/i.test(html);
  function flush(): void {
    for (const text of (tagged ? [raw] : raw.split("\n")).map(plain).filter(Boolean)) {
      const last = blocks.at(-1);
      if (last && continues) last.text += ` ${text}`;
      else blocks.push({ text: text.replace(BULLET, ""), listed: listed || BULLET.test(text) });
      continues = listed;
    }
    raw = "";
  }
  for (const { 0: all, 2: closes, 3: name = "", index } of html.matchAll(MARKUP)) {
    const tag = name.toLowerCase();
    raw += html.slice(from, index) + (tag === "td" || tag === "th" ? " " : "");
    from = index + all.length;
    if (BREAKS.test(tag)) flush();
    if (tag === "li" || tag === "ul" || tag === "ol") [listed, continues] = [tag === "li" && !closes, false];
  }
  raw += html.slice(from);
  flush();
  return blocks;
}

export function printBlocks(blocks: Block[]): string {
  return blocks.map(({ text, listed }) => (listed ? `• ${text}` : text)).join("\n");
}

export function htmlText(html: string): string {
  return printBlocks(htmlBlocks(html));
}
