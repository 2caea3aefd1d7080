import { listFeatures } from "../../../engine/feature.ts";
import { drawLink, storedLink } from "./draw-link.ts";

/**
 * Foundry may store enriched text, as a table's draw does, and show it to everyone. So the enricher gives what anyone
 * may read, and `onRender` draws each viewer's own link.
 */
export function registerLinks(): void {
  const config = {
    id: "tirada-link",
    // A getter, because a module's feature may add its first word after this has run.
    get pattern(): RegExp {
      const words = ["move", ...listFeatures().flatMap(({ links = {} }) => Object.keys(links))];
      return new RegExp(String.raw`\[\[\/((?:${words.join("|")})(?:\s[^\]]*)?)]](?:{([^}]+)})?`, "gi");
    },
    enricher: async ([, source = "", label = ""]: RegExpMatchArray) => storedLink(source, label),
    onRender: drawLink,
  };
  CONFIG.TextEditor.enrichers.push(config);
}
