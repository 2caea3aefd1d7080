import { moveOf } from "../data/move-of.ts";
import { itemSnapshotOf, snapshotOf } from "../data/snapshot-of.ts";
import { warnOnRefusal } from "../notify.ts";
import { t } from "../words.ts";
import { refuse } from "../../engine/rules-error.ts";
import { conditionChoices } from "./actor-view.ts";
import { domainName, knownDomains, readDomain } from "../../features/spellbook/foundry/domains.ts";
import { moveView } from "./move-view.ts";
import { checkFormula } from "./read-field.ts";
import { spellView } from "../../features/spellbook/foundry/spell-view.ts";
import { partsOf, tiradaSheet } from "./tirada-sheet.ts";

export class TiradaItemSheet extends tiradaSheet("ItemSheetV2")<Item.Implementation> {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 460 },
    window: { controls: [{ action: "give", icon: "fa-solid fa-user-plus", label: "TIRADA.sheet.give.title" }] },
    actions: {
      give(this: TiradaItemSheet): void {
        void warnOnRefusal(async () => (await import("./give-item.ts")).giveItem(this.document));
      },
    },
  };
}

export class GearSheet extends TiradaItemSheet {
  static override PARTS = partsOf("gear");

  protected override view(): object {
    const weapons = ["", "melee", "ranged", "thrown"].map((id) => [id, t(`sheet.weapon.${id || "none"}`)] as const);
    const headgear = ["", "hood", "helm"].map((id) => [id, t(`sheet.headgear.${id || "none"}`)] as const);
    return {
      weapons: Object.fromEntries(weapons),
      headgear: Object.fromEntries(headgear),
      conditions: conditionChoices(),
    };
  }
}

export class SpellSheet extends TiradaItemSheet {
  static override PARTS = partsOf("spell");

  #holderDomains(): string[] {
    const { actor } = this.document;
    return (actor && snapshotOf(actor).system.domains) ?? [];
  }

  protected override view(): object {
    const domains = [...new Set([...this.#holderDomains(), ...knownDomains()])].map((id) => domainName(id));
    return { ...spellView(this.document), domains, listId: `domains-${this.document.uuid}` };
  }

  protected override save(path: string, value: unknown): Promise<unknown> {
    const extra = itemSnapshotOf(this.document).system.greater?.damage;
    try {
      // Once a spell does damage, its greater damage is rolled.
      if (path === "system.damage" && value && extra) checkFormula(extra);
    } catch {
      refuse("spellbook.extraIsText");
    }
    return super.save(path, path === "system.domain" ? readDomain(String(value), this.#holderDomains()) : value);
  }
}

export class MoveSheet extends TiradaItemSheet {
  static override PARTS = partsOf("move", "move-text");

  protected override view(): object {
    const move = moveOf(this.document);
    return { move: move && moveView(move), mayCopy: game.user.isGM, mayEdit: game.user.isGM && this.#inPlace };
  }

  /** The system's own packs are replaced by each update, so their moves are only ever copied. */
  get #inPlace(): boolean {
    return this.isEditable && !this.document.pack?.startsWith("tirada.");
  }

  /** Copying changes nothing here, so it works on a locked sheet too. */
  protected override _onClickAction(event: MouseEvent, control: HTMLElement): void {
    const { action } = control.dataset;
    if (action !== "editMove" && action !== "copyMove") return super._onClickAction(event, control);
    event.preventDefault();
    if (!game.user.isGM || event.button) return;
    const copying = action === "copyMove" || !this.#inPlace;
    void import("../../homebrew/foundry/editor/move-editor.ts").then(({ MoveEditor }) => MoveEditor.open(this.document, copying));
  }
}
