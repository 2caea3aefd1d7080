import { t } from "../words.ts";
import { say, type Text } from "../../engine/text.ts";

/** What a shipped document carries in `flags.tirada`: its stable id, and the name that it was shipped with. */
export interface Shipped {
  text?: string;
  name?: string;
}

export interface Named {
  name?: string | null;
  flags?: object;
}

export function shippedFlags(document: Named): Shipped {
  return (document.flags as { tirada?: Shipped } | undefined)?.tirada ?? {};
}

/** A document's name from its stored data: translatable if it is shipped and nobody has renamed it. */
export function nameOf(source: Named): Text {
  const { text, name } = shippedFlags(source);
  return text && name === source.name && t(`${text}.name`) ? say(`${text}.name`) : (source.name ?? "");
}

/** The shipped description of a document, in plain text. */
export function shippedDescription(document: Named): string {
  const { text } = shippedFlags(document);
  return text ? t(`${text}.description`) : "";
}
