import { warnOnRefusal } from "../notify.ts";
import { featureParts } from "./feature-parts.ts";
import { giveItem } from "./give-item.ts";
import { TiradaSheetMixin } from "./sheet-base.ts";
import type { SheetPart } from "./sheet-part.ts";

const { ItemSheetV2 } = foundry.applications.sheets;

/** The base of every item's sheet. */
export class TiradaItemSheet extends TiradaSheetMixin<Item.Implementation, typeof ItemSheetV2>(ItemSheetV2) {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    position: { width: 460 },
    window: { controls: [{ action: "give", icon: "fa-solid fa-user-plus", label: "TIRADA.sheet.give.title" }] },
    actions: {
      async give(this: TiradaItemSheet): Promise<void> {
        await warnOnRefusal(() => giveItem(this.item));
      },
    },
  };

  protected override featureParts(): SheetPart<Item.Implementation>[] {
    return featureParts(this.item, ({ itemSheetParts }) => itemSheetParts);
  }

  protected override save(name: string, value: unknown): Promise<unknown> {
    return this.item.update({ [name]: value });
  }
}
