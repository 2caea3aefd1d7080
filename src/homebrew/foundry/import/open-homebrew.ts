import { renderApart } from "../../../foundry/detached-windows.ts";
import { ExportDialog } from "./export-dialog.ts";
import { ImportDialog } from "./import-dialog.ts";

const DIALOGS = { import: ImportDialog, export: ExportDialog };
const shown: Partial<Record<keyof typeof DIALOGS, ImportDialog | ExportDialog>> = {};

export async function openHomebrew(name: keyof typeof DIALOGS): Promise<void> {
  const open = shown[name];
  await renderApart(open?.rendered ? open : (shown[name] = new DIALOGS[name]()));
}
