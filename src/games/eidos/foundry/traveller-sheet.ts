import { effectsPart, gearPart, notesPart, statesPart } from "../../../foundry/sheets/actor-parts.ts";
import { redrawSheets } from "../../../foundry/sheets/redraw-sheets.ts";
import { partsById } from "../../../foundry/sheets/sheet-part.ts";
import { TiradaActorSheet } from "../../../foundry/sheets/tirada-actor-sheet.ts";
import { DamageRowsEditor } from "./damage-rows-editor.ts";
import { watchRows } from "./entered-rows.ts";
import { animalsPart, conveyancesPart, journeyPart, mastheadPart, outlookPart, woundsPart } from "./traveller-parts.ts";
import { TURN } from "./turn-macro.ts";

export class TravellerSheet extends TiradaActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 760, height: 780 } };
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

/** The odds on a traveller's sheet follow the GM's damage rows, and so does another GM's editor. */
export function watchDamageRows(): void {
  watchRows(() => {
    redrawSheets(TravellerSheet);
    for (const app of foundry.applications.instances.values()) {
      if (app instanceof DamageRowsEditor) void app.followRows();
    }
  });
}
