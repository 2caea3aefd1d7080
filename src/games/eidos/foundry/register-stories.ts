import { ROLL } from "../../../engine/card/card.ts";
import { registerFeature } from "../../../engine/feature.ts";
import { shippedDocuments } from "../../../foundry/apps/welcome/shipped-documents.ts";
import { undo } from "../../../foundry/card/card-calls.ts";
import { shippedFlags } from "../../../foundry/data/shipped-text.ts";
import { snapshotOf } from "../../../foundry/data/snapshot-of.ts";
import { statesOf } from "../../../foundry/stories/actor-values.ts";
import { assertCardsDrawn } from "../../../foundry/stories/cards-drawn.ts";
import { MARK } from "../../../foundry/stories/stage.ts";
import { quietly, type Play } from "../../../foundry/stories/story.ts";
import { modeOption } from "../../../foundry/version.ts";
import { t } from "../../../foundry/words.ts";
import { writeOrRefuse } from "../../../foundry/write-or-refuse.ts";
import { isDamageTable } from "./table-text.ts";
import { callAccident, takeTurn } from "./take-turn.ts";

const accident: Play = async (stage, assert) => {
  const roi = await stage.actor("eidos.roi");
  const now = (): unknown => [statesOf(roi), snapshotOf(roi).items[0]?.system.condition];
  const adrift = await stage.act(() => callAccident(roi, quietly));
  assert.deepEqual(now(), [["drifting"], "sound"]);
  const turn = await stage.act(() => takeTurn(roi, quietly), { d6: [3, 6] });
  assert.deepEqual(now(), [[], "lost"]);
  await assertCardsDrawn(assert, adrift, turn);
  await stage.act(() => undo(turn, ROLL));
  assert.deepEqual(now(), [["drifting"], "sound"]);
};

const table: Play = async (stage, assert) => {
  const tables = await shippedDocuments("RollTable");
  const events = tables.find((each) => shippedFlags(each).text === "tables.event");
  assert.isOk(events, "tables.event");
  if (!events) return;
  const { roll, results } = await stage.act(() => events.draw({ displayChat: false }), { d6: [4] });
  assert.deepEqual([roll.total, ...results.map(({ range }) => [...range])], [4, [4, 4]]);
  const options = { roll, messageData: { flags: MARK as object }, messageOptions: modeOption(quietly.rollMode) };
  const message = await stage.act(() => events.toMessage(results, options));
  assert.include((await message.renderHTML()).textContent ?? "", results[0]?.name ?? "");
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

registerFeature({
  id: "eidos",
  stories: () => [
    { batch: "play", title: t("selfTest.accident"), play: accident },
    { batch: "play", title: t("selfTest.table"), play: table },
    { batch: "interface", title: t("selfTest.tableSheet"), play: tableSheet },
  ],
});
