import { refuse } from "../../../engine/rules-error.ts";
import { onNamesChanged } from "../../../foundry/data/shown-name.ts";
import { warnOnRefusal } from "../../../foundry/notify.ts";
import { effectsPart, notesPart } from "../../../foundry/sheets/actor-parts.ts";
import { redrawSheets } from "../../../foundry/sheets/redraw-sheets.ts";
import { partsById } from "../../../foundry/sheets/sheet-part.ts";
import { TiradaActorSheet } from "../../../foundry/sheets/tirada-actor-sheet.ts";
import { admit } from "./party-members.ts";
import { clocksPart, mastheadPart, membersPart } from "./party-parts.ts";

/** Changes this close together, such as one attack's damage to several members, are drawn once. */
const REDRAW_DELAY_MS = 30;

export class PartySheet extends TiradaActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 720, height: 780 } };
  static override PARTS = partsById(mastheadPart, membersPart, clocksPart, notesPart, effectsPart);

  protected override async _onDragStart(event: DragEvent): Promise<void> {
    const row = event.currentTarget as HTMLElement;
    if (!row.matches(".member")) return super._onDragStart(event);
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type: "Actor", uuid: row.dataset.id }));
  }

  /** Only an actor can be dropped on a party. It takes the position of the heading or the member that it lands on. */
  protected override async _onDropDocument<Dropped>({ target }: DragEvent, dropped: Dropped): Promise<Dropped | null> {
    if (!this.isEditable) return null;
    const position = (target as Element).closest<HTMLElement>("[data-position]")?.dataset.position || undefined;
    const saved = await warnOnRefusal(() =>
      dropped instanceof Actor
        ? admit(this.document, dropped as Actor.Implementation, position)
        : refuse("party.refusal.notActor"),
    );
    return saved ? dropped : null;
  }
}

/** Foundry redraws a sheet only when its own document changes, and a party's sheet shows other actors. */
export function watchPartyMembers(): void {
  const redraw = foundry.utils.debounce(() => redrawSheets(PartySheet), REDRAW_DELAY_MS);
  for (const verb of ["create", "update", "delete"] as const) {
    for (const type of ["Actor", "Item", "ActiveEffect"] as const) Hooks.on(`${verb}${type}`, () => void redraw());
  }
  onNamesChanged(() => void redraw());
}
