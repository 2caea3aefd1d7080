import { emit, listen } from "../foundry/referee/socket.ts";
import { find, press } from "../foundry/stories/controls.ts";
import { until } from "../foundry/stories/until.ts";
import { t } from "../foundry/words.ts";
import { ExportDialog } from "../homebrew/foundry/import/export-dialog.ts";
import { ImportDialog } from "../homebrew/foundry/import/import-dialog.ts";
import type { Play, Story } from "./story.ts";

const importAndExport: Play = async (stage, assert) => {
  const name = `Tirada ${foundry.utils.randomID(6)}`;
  stage.markItemsNamed(name);
  const importing = await stage.open(new ImportDialog());
  const files = new DataTransfer();
  files.items.add(new File([`${name}\nWhen you test, roll+STR. On a 10+, it works. On a 7-9, it creaks.`], "move.txt"));
  const picker = await find<HTMLInputElement>(() => importing.element, "[type=file]");
  picker.files = files.files;
  picker.dispatchEvent(new Event("change", { bubbles: true }));
  await find(() => importing.element, "[data-action=back]");
  await press(() => importing.element, "[type=submit]");
  const item = await until("the imported move", () => game.items.getName(name));
  assert.deepEqual(item.type, "move");

  const exporting = await stage.open(new ExportDialog());
  await press(() => exporting.element, `input[value="${item.id}"]`);
  await press(() => exporting.element, "[type=submit]");
  // The window closes only once the saved text has been read back.
  await until("the export", () => !exporting.rendered);
};

let heard: unknown;
let listening = false;

const socket: Play = async (_stage, assert) => {
  if (!listening) listen("pong", (pong) => void (heard = pong.heard));
  [listening, heard] = [true, undefined];
  emit("ping", {});
  assert.deepEqual(await until("another client's answer", () => heard), game.user.id);
};

export function interfaceStories(): Story[] {
  const alone = (): string | false => !game.users.some((user) => user.active && !user.isSelf) && t("selfTest.alone");
  return [
    { title: t("selfTest.importAndExport"), play: importAndExport },
    { title: t("selfTest.socket"), play: socket, lacks: alone },
  ];
}
