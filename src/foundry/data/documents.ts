import { itemIcon } from "../icons.ts";
import { inWords } from "../words.ts";
import { textOf } from "../../engine/text.ts";
import { MoveData } from "./move-data.ts";
import { moveOf } from "./move-of.ts";
import { nameOf } from "./shipped-text.ts";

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
    if (!data.img) this.updateSource({ img: itemIcon(this.type, this.system) });
  }

  protected override async _preUpdate(
    changed: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    // Where the usual picture depends on the item's data, it follows an edit, unless someone has chosen another.
    const before = itemIcon(this.type, this.system);
    const after = itemIcon(this.type, { ...this.system, ...changed.system });
    if (after !== before && this.img === before && (changed.img ?? before) === before) changed.img = after;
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
