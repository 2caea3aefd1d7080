import { api } from "../api/api.ts";
import { ExportDialog } from "../homebrew/foundry/import/export-dialog.ts";
import { ImportDialog } from "../homebrew/foundry/import/import-dialog.ts";
import { shippedDocuments } from "../foundry/apps/welcome/shipped-documents.ts";
import { emit, listen } from "../foundry/referee/socket.ts";
import { writeOrRefuse } from "../foundry/write-or-refuse.ts";
import { cardOf } from "../foundry/data/card-data.ts";
import { currentHealth } from "../foundry/data/floating-health.ts";
import { shippedFlags } from "../foundry/data/shipped-text.ts";
import { isDamageTable } from "../games/eidos/foundry/table-text.ts";
import { tokenShows } from "../foundry/version.ts";
import { t } from "../foundry/words.ts";
import type { CheckStart } from "../features/skill-checks/rules/check-start.ts";
import { find, inLog, press, rollInDialog } from "./controls.ts";
import { MARK } from "./stage.ts";
import type { Play, Story } from "./story.ts";
import { until } from "./until.ts";

const quietly = { rollMode: "selfroll" } as const;

const buttons: Play = async (stage, assert) => {
  const [fighter, base] = [await stage.actor("dungeon.fighter"), await stage.actor("dungeon.ogre")];
  const ogres = await stage.tokens(base, 2);
  const health = (): unknown => [...ogres, base].map(currentHealth);
  (await stage.placed(ogres[0])).setTarget(true, { releaseOthers: true });
  const sheet = await stage.open(fighter.sheet);
  const melee = api.rollables(fighter).find(({ label }) => label === t("dungeon.melee.name"));
  await press(() => sheet.element, `[data-item-id="${melee?.id}"] [data-action=roll]`);
  const card = await rollInDialog(stage, { d6: [4, 5] });

  const picked = (): Promise<unknown> => find(inLog(card), "[data-tirada=undo]:not([data-decision=roll])");
  await stage.act(() => press(inLog(card), "[data-option=press]").then(picked), { d10: [6] }, { d6: [3] });
  assert.deepEqual(health(), [8, 16, 16]);
  await press(inLog(card), "[data-tirada=undo]:not([data-decision=roll])");
  await stage.act(() => find(inLog(card), "[data-option=press]"));
  assert.deepEqual(health(), [16, 16, 16]);
};

const statuses: Play = async (stage, assert) => {
  const [fighter, base] = [await stage.actor("dungeon.fighter"), await stage.actor("dungeon.ogre")];
  const [ogre = base] = await stage.tokens(base, 1);
  const sheet = await stage.open(fighter.sheet);
  await press(() => sheet.element, "[data-action=toggleState][data-id=dazed]");
  const dazed = await until("the state", () => fighter.effects.find((effect) => effect.statuses.has("dazed")));
  assert.isOk(tokenShows(dazed), "a token icon");
  await fighter.toggleStatusEffect("dazed");
  assert.deepEqual([...fighter.statuses], []);

  const { DEFEATED } = CONFIG.specialStatusEffects;
  const card = await stage.act(() => api.applyDamage([ogre], 99, quietly));
  await until("the mark of defeat", () => ogre.statuses.has(DEFEATED));
  assert.deepEqual([...base.statuses], []);
  await stage.act(() => api.undo(card));
  await until("the mark of defeat to go", () => !ogre.statuses.has(DEFEATED));
};

const effects: Play = async (stage, assert) => {
  const fighter = await stage.actor("dungeon.fighter");
  const changes = ["value", "max"].map((part) => ({ key: `system.resources.hp.${part}`, mode: 2, value: "2" }));
  const data = { name: "Tirada", changes } as ActiveEffect.CreateData;
  const [effect] = await writeOrRefuse(data.name, () => fighter.createEmbeddedDocuments("ActiveEffect", [data]));
  assert.deepEqual(currentHealth(fighter), 22);
  await stage.act(() => api.applyDamage([fighter], 3, { ...quietly, pierce: true }));
  await fighter.modifyTokenAttribute("resources.hp", -1, true, true);
  assert.deepEqual(currentHealth(fighter), 18);
  await effect?.delete();
  assert.deepEqual(currentHealth(fighter), 16);
};

const popout: Play = async (stage) => {
  const fighter = await stage.actor("dungeon.fighter");
  const card = await stage.act(() => api.rollMove(fighter, "dungeon.supplies", quietly));
  const window = await stage.open(new foundry.applications.sidebar.apps.ChatPopout({ message: card }));
  await find(() => window.element, "[data-option=heal]:enabled");
  // The card itself does not change, so only Tirada's own redraw can turn the button off.
  await fighter.modifyTokenAttribute("resources.supplies.value", 0, false, false);
  await find(() => window.element, "[data-option=heal]:disabled");
  await stage.act(() => api.undo(card));
  await until("the pop-out to follow its card", () => !window.element.querySelector("[data-decision=roll]"));
};

const tableSheet: Play = async (stage, assert) => {
  const shipped = (await shippedDocuments("RollTable")).find((each) => isDamageTable(each._source));
  const data = {
    name: "",
    ...shipped?.toObject(),
    flags: { tirada: { ...shippedFlags(shipped ?? {}), ...MARK.tirada } } as object,
  };
  const table = await writeOrRefuse(data.name, () => RollTable.implementation.create(data as RollTable.CreateData));
  const { element } = await stage.open(table.sheet);
  // Foundry's sheet may open for editing, with its words in fields.
  const typed = [...element.querySelectorAll("input")].map(({ value }) => value);
  assert.isOk(table.results.size, "rows");
  for (const { name } of table.results) assert.include([element.textContent, ...typed].join(" "), name);
};

const journalLink: Play = async (stage, assert) => {
  const base = await stage.actor("skills.tom");
  const [tom] = await stage.tokens(base, 1);
  (await stage.placed(tom)).control({ releaseOthers: true });
  const pages = [{ name: "Tirada", type: "text" as const, text: { content: "<p>[[/check athletics 11]]</p>" } }];
  const data = { name: "Tirada", pages, flags: MARK as object };
  const journal = await writeOrRefuse(data.name, () => JournalEntry.implementation.create(data));
  const sheet = await stage.open(journal.sheet);
  await press(() => sheet.element, "[data-follow=roll]");
  const start = cardOf(await rollInDialog(stage, { d6: [3, 4] }))?.start as CheckStart | undefined;
  assert.deepEqual([start?.actor.uuid, start?.task.difficulty], [tom?.uuid, 11]);
};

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
  const noCanvas = (): string | false => !canvas?.initialized && t("selfTest.noCanvas");
  const alone = (): string | false => !game.users.some((user) => user.active && !user.isSelf) && t("selfTest.alone");
  return [
    { title: t("selfTest.buttons"), play: buttons, lacks: noCanvas },
    { title: t("selfTest.statuses"), play: statuses },
    { title: t("selfTest.effects"), play: effects },
    { title: t("selfTest.popout"), play: popout },
    { title: t("selfTest.tableSheet"), play: tableSheet },
    { title: t("selfTest.journalLink"), play: journalLink, lacks: noCanvas },
    { title: t("selfTest.importAndExport"), play: importAndExport },
    { title: t("selfTest.socket"), play: socket, lacks: alone },
  ];
}
