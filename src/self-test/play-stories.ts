import { api } from "../api/api.ts";
import { shippedDocuments } from "../foundry/apps/welcome/shipped-documents.ts";
import type { Message } from "../foundry/chat/seats.ts";
import { cardOf } from "../foundry/data/card-data.ts";
import { snapshotOf } from "../foundry/data/snapshot-of.ts";
import { shippedFlags } from "../foundry/data/shipped-text.ts";
import { modeOption } from "../foundry/version.ts";
import { t } from "../foundry/words.ts";
import { ROLL, standingPicks } from "../engine/card/card.ts";
import { assertCardsDrawn } from "./drawn.ts";
import { MARK } from "./stage.ts";
import type { Play, Story } from "./story.ts";

/** Keeps the cards out of the players' way. */
const quietly = { rollMode: "selfroll" } as const;

const valueOf = (actor: Actor.Implementation, resource = "hp"): number | undefined =>
  snapshotOf(actor).system.resources[resource]?.value;
const statesOf = (actor: Actor.Implementation): string[] => snapshotOf(actor).states.map(({ state }) => state);
const optionsOn = (card: Message): string[] => api.choices(card).map(({ option }) => option);

const melee: Play = async (stage, assert) => {
  const [fighter, base] = [await stage.actor("dungeon.fighter"), await stage.actor("dungeon.ogre")];
  const ogres = await stage.tokens(base, 2);
  const health = (): unknown => [fighter, ...ogres, base].map((actor) => valueOf(actor));
  const options = { ...quietly, targets: ogres.slice(0, 1) };
  const card = await stage.act(() => api.rollMove(fighter, "dungeon.melee", options), { d6: [4, 5] });
  assert.deepEqual(card.rolls[0]?.total, 11);
  assert.deepEqual(optionsOn(card).slice(0, 2), ["avoid", "press"]);
  await stage.act(() => api.decide(card, { option: "press" }), { d10: [6] }, { d6: [3] });
  assert.deepEqual(health(), [20, 8, 16, 16]);
  await assertCardsDrawn(assert, card);
  await stage.act(() => api.undo(card));
  assert.deepEqual(health(), [20, 16, 16, 16]);
};

const chain: Play = async (stage, assert) => {
  await stage.useDefault("guardianDice");
  const warden = await stage.actor("guardian.warden");
  const options = { ...quietly, targets: [], given: "flee" };
  const chase = await stage.act(() => api.rollMove(warden, "guardian.chase", options), { d10: [5, 5] });
  await stage.act(() => api.decide(chase, { option: "again" }));
  const effort = await stage.act(() => api.decide(chase, { option: "roll" }), { d10: [5, 5] });
  const firm = await stage.act(() => api.decide(effort, { option: "roll" }), { d10: [3, 2] });
  for (const option of ["overcome", "exhausted"]) await stage.act(() => api.decide(firm, { option }));
  assert.deepEqual(statesOf(warden).sort(), ["exhausted", "fatigued", "fatigued"]);
  await assertCardsDrawn(assert, chase, effort, firm);
  await stage.act(() => api.undo(chase, effort.id ?? ""));
  assert.deepEqual(statesOf(warden), ["fatigued"]);
};

const will: Play = async (stage, assert) => {
  await stage.useDefault("totalDecides");
  const nora = await stage.actor("skills.nora");
  const card = await stage.act(() => api.rollCheck(nora, "athletics", { ...quietly, opponent: null }), { d6: [1, 2] });
  await stage.act(() => api.decide(card, { ask: "will", option: "success" }));
  assert.deepEqual(valueOf(nora, "will"), 8);
  await assertCardsDrawn(assert, card);
  await stage.act(() => api.undo(card));
  assert.deepEqual(valueOf(nora, "will"), 10);
};

const request: Play = async (stage, assert) => {
  await stage.useDefault("totalDecides");
  const tom = await stage.actor("skills.tom");
  const asked = await stage.act(() => api.requestRoll({ skill: "athletics", actors: [tom], difficulty: 9 }));
  const answer = await stage.act(() => api.decide(asked, { option: "line0" }), { d6: [3, 4] });
  const stored = cardOf(asked);
  assert.deepEqual(stored && standingPicks(stored).map(({ id, facts }) => [id, facts?.band]), [[answer.id, "success"]]);
  await assertCardsDrawn(assert, asked, answer);
};

const accident: Play = async (stage, assert) => {
  const roi = await stage.actor("eidos.roi");
  const now = (): unknown => [statesOf(roi), snapshotOf(roi).items[0]?.system.condition];
  const adrift = await stage.act(() => api.callAccident(roi, quietly));
  assert.deepEqual(now(), [["drifting"], "sound"]);
  const turn = await stage.act(() => api.takeTurn(roi, quietly), { d6: [3, 6] });
  assert.deepEqual(now(), [[], "lost"]);
  await assertCardsDrawn(assert, adrift, turn);
  await stage.act(() => api.undo(turn, ROLL));
  assert.deepEqual(now(), [["drifting"], "sound"]);
};

const harm: Play = async (stage, assert) => {
  const fighter = await stage.actor("dungeon.fighter");
  const card = await stage.act(() => api.applyDamage([fighter], "1d6", quietly), { d6: [5] });
  assert.deepEqual(valueOf(fighter), 17);
  await assertCardsDrawn(assert, card);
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

export function playStories(): Story[] {
  return [
    { title: t("selfTest.melee"), play: melee },
    { title: t("selfTest.chain"), play: chain },
    { title: t("selfTest.will"), play: will },
    { title: t("selfTest.request"), play: request },
    { title: t("selfTest.accident"), play: accident },
    { title: t("selfTest.harm"), play: harm },
    { title: t("selfTest.table"), play: table },
  ];
}
