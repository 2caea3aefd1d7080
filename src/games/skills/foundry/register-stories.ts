import { standingPicks } from "../../../engine/card/card.ts";
import { registerFeature } from "../../../engine/feature.ts";
import { decide, undo } from "../../../foundry/card/card-calls.ts";
import { cardOf } from "../../../foundry/data/card-data.ts";
import { valueOf } from "../../../foundry/stories/actor-values.ts";
import { assertCardsDrawn } from "../../../foundry/stories/cards-drawn.ts";
import { find, lacksCanvas, press, rollInDialog } from "../../../foundry/stories/controls.ts";
import { MARK } from "../../../foundry/stories/stage.ts";
import { quietly, type Play } from "../../../foundry/stories/story.ts";
import { modeOption } from "../../../foundry/version.ts";
import { t } from "../../../foundry/words.ts";
import { writeOrRefuse } from "../../../foundry/write-or-refuse.ts";
import { requestRoll } from "../../../features/skill-checks/foundry/request-roll.ts";
import { rollCheck } from "../../../features/skill-checks/foundry/roll-check.ts";
import type { CheckStart } from "../../../features/skill-checks/rules/check-start.ts";

const will: Play = async (stage, assert) => {
  await stage.useDefault("totalDecides");
  const nora = await stage.actor("skills.nora");
  const card = await stage.act(() => rollCheck(nora, "athletics", { ...quietly, opponent: null }), { d6: [1, 2] });
  await stage.act(() => decide(card, { ask: "will", option: "success" }));
  assert.deepEqual(valueOf(nora, "will"), 8);
  await assertCardsDrawn(assert, card);
  await stage.act(() => undo(card));
  assert.deepEqual(valueOf(nora, "will"), 10);
};

const request: Play = async (stage, assert) => {
  await stage.useDefault("totalDecides");
  const tom = await stage.actor("skills.tom");
  const asked = await stage.act(() => requestRoll({ skill: "athletics", actors: [tom], difficulty: 9 }));
  const answer = await stage.act(() => decide(asked, { option: "line0" }), { d6: [3, 4] });
  const stored = cardOf(asked);
  assert.deepEqual(stored && standingPicks(stored).map(({ id, facts }) => [id, facts?.band]), [[answer.id, "success"]]);
  await assertCardsDrawn(assert, asked, answer);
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

const storedLink: Play = async (stage, assert) => {
  const results = [{ range: [1, 1], description: "<p>[[/check athletics 9 hidden]]</p>" }];
  const data = { name: "Tirada", formula: "1d1", results, flags: MARK } as RollTable.CreateData;
  const table = await writeOrRefuse(data.name, () => RollTable.implementation.create(data));
  const options = { messageData: { flags: MARK as object }, messageOptions: modeOption("selfroll") };
  const message = await stage.act(() => table.toMessage(table.results.contents, options));
  assert.include(message.content, "data-roll");
  assert.notMatch(message.content.replace(/<[^>]*>/g, " "), /\b9\b/);
  await find(() => ui.chat?.element, `[data-message-id="${message.id}"] [data-follow=roll]`);
};

registerFeature({
  id: "skills",
  stories: () => [
    { batch: "play", title: t("selfTest.will"), play: will },
    { batch: "play", title: t("selfTest.request"), play: request },
    { batch: "interface", title: t("selfTest.journalLink"), play: journalLink, lacks: lacksCanvas },
    { batch: "assumptions", title: t("selfTest.storedLink"), play: storedLink },
  ],
});
