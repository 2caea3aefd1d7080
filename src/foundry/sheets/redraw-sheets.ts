/** Redraws the open sheets of a class. Foundry redraws a sheet only when its own document changes. */
export function redrawSheets(sheetClass: foundry.applications.api.DocumentSheetV2.AnyConstructor): void {
  for (const app of foundry.applications.instances.values()) if (app instanceof sheetClass) void app.render();
}
