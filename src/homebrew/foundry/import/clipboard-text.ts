const BLOCKS = "p, div, ul, ol, tr, dt, dd, blockquote, section, article";

function isBold(element: HTMLElement): boolean {
  const { fontWeight } = element.style;
  // Google Docs wraps all that is copied in a <b> of normal weight, and marks what is bold with a style.
  return fontWeight ? fontWeight === "bold" || Number(fontWeight) >= 600 : element.matches("b, strong");
}

function markdownOf(node: Node, plain = false): string {
  if (node.nodeType === Node.TEXT_NODE) return (node.textContent ?? "").replace(/\s+/g, " ");
  if (node.nodeType !== Node.ELEMENT_NODE) return "";
  const element = node as HTMLElement;
  if (element.matches("script, style, template")) return "";
  if (element.matches("br")) return "\n";
  if (element.matches("hr")) return "\n---\n";
  const heading = element.matches("h1, h2, h3, h4, h5, h6");
  const bold = !plain && isBold(element);
  const inner = [...element.childNodes].map((child) => markdownOf(child, plain || bold || heading)).join("");
  const words = inner.trim();
  if (!words) return inner;
  if (heading) return `\n## ${words}\n`;
  if (element.matches("li")) return `\n- ${words}\n`;
  if (element.matches(BLOCKS)) return `\n${words}\n`;
  if (element.matches("td, th")) return `${words} `;
  return bold && !words.includes("\n") ? inner.replace(words, () => `**${words}**`) : inner;
}

/**
 * Copied HTML as Markdown, since the clipboard's plain text loses bullets and headings. It gives nothing for HTML that
 * has neither, and for code, whose indentation matters.
 */
export function clipboardText(html: string): string | undefined {
  // A parsed document runs no script and loads nothing.
  const { body } = new DOMParser().parseFromString(html, "text/html");
  if (body.querySelector("pre") || !body.querySelector("li, h1, h2, h3, h4, h5, h6, hr, b, strong")) return undefined;
  const lines = markdownOf(body).split("\n");
  return lines
    .map((line) => line.trim())
    .filter(Boolean)
    .map((line, index) => (index && /^(## |---$)/.test(line) ? `\n${line}` : line))
    .join("\n");
}
