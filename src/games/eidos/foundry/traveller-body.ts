// Loaded when the sheet of a traveller or a conveyance opens.
export * from "./traveller-edits.ts";
export * from "./traveller-view.ts";
