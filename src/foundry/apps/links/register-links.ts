/**
 * Foundry may store enriched text, as a table's draw does, and show it to everyone. So the enricher gives what anyone
 * may read, and `onRender` draws each viewer's own link. Most texts have no link, so that code loads with the first.
 */
export function registerLinks(): void {
  let links: typeof import("./draw-link.ts") | undefined;
  const load = async (): Promise<NonNullable<typeof links>> => (links ??= await import("./draw-link.ts"));
  const config = {
    id: "tirada-link",
    pattern: /\[\[\/((?:check|move)(?:\s[^\]]*)?)]](?:{([^}]+)})?/gi,
    enricher: async ([, source = "", label = ""]: RegExpMatchArray) => (await load()).storedLink(source, label),
    onRender(wrapper: HTMLElement): void {
      if (links) links.drawLink(wrapper);
      else void load().then(({ drawLink }) => drawLink(wrapper));
    },
  };
  CONFIG.TextEditor.enrichers.push(config);
}
