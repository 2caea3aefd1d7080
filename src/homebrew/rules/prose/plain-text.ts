import { decodeHTMLStrict } from "entities/decode";

const BLOCKS = "p|div|section|article|blockquote|table|dl|pre|header|footer|main|aside|details|figure|body|html|head";
const INLINE =
  "a|span|em|i|u|s|font|small|big|sub|sup|code|mark|img|meta|link|tbody|thead|tfoot|label|input|button|iframe|svg|" +
  "path|abbr|cite|q|del|ins|center|nav|form|video|audio|source|object|embed|noscript|caption|figcaption|colgroup|col|wbr|strike|tt|kbd|o:p|!doctype";
const OTHERS = "h[1-6]|title|summary|b|strong|br|hr|[uo]l|li|t[rdh]|d[td]|script|style";
/** Only real elements count, so that "<your name>" stays text. */
const TAG = `<(/?)(${BLOCKS}|${INLINE}|${OTHERS})([\\s/][^<>]*)?>|<!--`;
const BLOCK = new RegExp(`^(?:${BLOCKS})$`);

/** What stands for a tag in Markdown. */
function markdownFor(name: string, closing: boolean, depth: number): string {
  if (/^(?:h\d|title|summary)$/.test(name)) return closing ? "\n\n" : "\n\n# ";
  if (name === "b" || name === "strong") return "**";
  if (name === "hr") return "\n\n---\n\n";
  if (name === "li") return closing ? "" : `\n${"  ".repeat(Math.min(depth, 8))}• `;
  if (name === "td" || name === "th" || name === "dd") return " ";
  if (name === "br" || name === "tr" || name === "dt") return closing && name !== "br" ? "" : "\n";
  if (name === "ul" || name === "ol") return closing && !depth ? "\n\n" : "";
  if (BLOCK.test(name)) return depth ? " " : "\n\n";
  return "";
}

function fromHtml(html: string): { text: string; droppedCode: boolean } {
  const tags = new RegExp(TAG, "gi");
  // Line breaks mean nothing in a page, but they do in a chat message with a little bold in it.
  const flows = /<(?:p|li|br|div)[\s/>]/i.test(html);
  const parts: string[] = [];
  let [at, depth, droppedCode] = [0, 0, false];
  const keep = (text: string): number => parts.push(flows ? text.replace(/\s+/g, " ") : text);
  for (let tag = tags.exec(html); tag; tag = tags.exec(html)) {
    const [closing, name, attributes = ""] = [Boolean(tag[1]), tag[2]?.toLowerCase() ?? "", tag[3]];
    // "<a friend of yours>" is a blank to fill in.
    if (/\p{L}/u.test(attributes) && !attributes.includes("=") && !/^(?:!doctype|script|style)$/.test(name)) continue;
    keep(html.slice(at, tag.index));
    if (!name || (!closing && (name === "script" || name === "style"))) {
      const end = new RegExp(name ? `</${name}\\s{0,9}>` : "-->", "gi");
      end.lastIndex = tags.lastIndex;
      const stop = end.test(html) ? end.lastIndex : html.length;
      droppedCode ||= !/^(?:Start|End)Fragment-->$/.test(html.slice(tags.lastIndex, stop));
      tags.lastIndex = stop;
    } else {
      if (name === "ul" || name === "ol") depth = Math.max(0, depth + (closing ? -1 : 1));
      parts.push(markdownFor(name, closing, depth));
    }
    at = tags.lastIndex;
  }
  keep(html.slice(at));
  return { text: parts.join(""), droppedCode };
}

/** Pasted text, with any HTML turned into Markdown, and with no invisible characters. */
export function plainText(pasted: string): { text: string; droppedCode: boolean } {
  const { text, droppedCode } = fromHtml(pasted);
  const plain = decodeHTMLStrict(text)
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/\u00ad\n?|[\u200b\u2060\ufeff]|\ufe0e|\ufe0f/g, "")
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize("NFKC"))
    .replace(/\p{L}\p{M}{1,3}/gu, (letter) => letter.normalize("NFC"));
  return { text: plain, droppedCode };
}
