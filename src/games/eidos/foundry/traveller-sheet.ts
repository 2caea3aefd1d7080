import { snapshotOf } from "../../../foundry/data/snapshot-of.ts";
import { effectsPart, gearPart, notesPart, statesPart } from "../../../foundry/sheets/actor-parts.ts";
import { redrawSheets } from "../../../foundry/sheets/redraw-sheets.ts";
import { ownerActions } from "../../../foundry/sheets/sheet-actions.ts";
import { partsById } from "../../../foundry/sheets/sheet-part.ts";
import { setState } from "../../../foundry/sheets/state-edits.ts";
import { TiradaActorSheet } from "../../../foundry/sheets/tirada-actor-sheet.ts";
import { hasState } from "../rules/traveller.ts";
import { queued, setDrifting } from "./traveller-edits.ts";
import { animalsPart, conveyancesPart, journeyPart, mastheadPart, outlookPart, woundsPart } from "./traveller-parts.ts";
import { TURN } from "./turn-macro.ts";

function toggleState(actor: Actor.Implementation, { dataset: { id = "" } }: HTMLElement): Promise<void> {
  if (id !== "drifting") return setState(actor, id);
  return queued(() => setDrifting(actor, !hasState(snapshotOf(actor), id)));
}

export class TravellerSheet extends TiradaActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 760, height: 780 }, actions: ownerActions({ toggleState }) };
  static override PARTS = partsById(
    mastheadPart,
    journeyPart,
    outlookPart,
    conveyancesPart,
    { ...gearPart, column: "main" },
    woundsPart,
    { ...statesPart, tab: "play", column: "side" },
    animalsPart,
    notesPart,
    effectsPart,
  );

  /** Conveyances are taken by their own part. */
  protected override holds(type: string): boolean {
    return type === "gear";
  }

  protected override async _onDragStart(event: DragEvent): Promise<void> {
    if ((event.currentTarget as HTMLElement).dataset.part !== "turn") return super._onDragStart(event);
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type: TURN, uuid: this.document.uuid }));
  }
}

/** The odds on a traveller's sheet follow the GM's damage rows. */
export function watchDamageRows(): void {
  for (const verb of ["create", "update"] as const) {
    Hooks.on(`${verb}Setting`, ({ key }: { key: string }) => {
      if (key === "tirada.damageRows") redrawSheets(TravellerSheet);
    });
  }
}
