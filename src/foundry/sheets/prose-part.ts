import { shippedDescription } from "../data/shipped-text.ts";
import { t } from "../words.ts";
import { enriched } from "./enriched.ts";
import { templatePath, type SheetDocument, type SheetPart } from "./sheet-part.ts";

interface ProseContext {
  heading: string;
  about: string | undefined;
  prose: { name: string; value: string; html: string };
}

/** A part that edits the rich text at a path. It holds nothing else, as it is not redrawn while its editor is open. */
export function prosePart(id: "notes" | "description"): SheetPart<SheetDocument> {
  const name = `system.${id}`;
  const textIn = (data: object): string => String(foundry.utils.getProperty(data, name) ?? "");
  return {
    id,
    template: templatePath("sheets/prose"),
    order: 90,
    context: async (document): Promise<ProseContext> => ({
      heading: t(`sheet.${id}`),
      about: shippedDescription(document),
      prose: { name, value: textIn(document._source), html: await enriched(textIn(document), document) },
    }),
  };
}
