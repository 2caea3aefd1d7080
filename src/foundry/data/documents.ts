import { itemIcon } from "../icons.ts";
import { inWords } from "../words.ts";
import { textOf } from "../../engine/text.ts";
import { MoveData } from "./move-data.ts";
import { moveOf } from "./move-of.ts";
import { nameOf } from "./shipped-text.ts";

function iconFor(item: Item, data: object = item): string {
  return itemIcon(item.type, foundry.utils.getProperty(data, "system.kind"));
}

export class TiradaItem extends Item {
  override prepareBaseData(): void {
    super.prepareBaseData();
    const move = this.system instanceof MoveData && moveOf(this);
    this.name = inWords(move ? textOf(move, "name") : nameOf(this._source)) || this._source.name;
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!data.img) this.updateSource({ img: iconFor(this) });
  }

  protected override async _preUpdate(
    changed: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    // A mount that is made a boat gets a boat's icon, unless someone has chosen its picture.
    const usual = [this.img, changed.img ?? this.img].every((img) => img === iconFor(this));
    if (usual && foundry.utils.getProperty(changed, "system.kind")) changed.img = iconFor(this, changed);
  }
}

export class TiradaJournalEntry extends JournalEntry {
  override prepareBaseData(): void {
    super.prepareBaseData();
    this.name = inWords(nameOf(this._source));
  }
}

export class TiradaJournalEntryPage extends JournalEntryPage {
  override prepareBaseData(): void {
    super.prepareBaseData();
    this.name = inWords(nameOf(this._source));
  }
}
