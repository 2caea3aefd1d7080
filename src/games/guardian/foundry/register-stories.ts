import { registerFeature } from "../../../engine/feature.ts";
import { decide, undo } from "../../../foundry/card/card-calls.ts";
import { rollMove } from "../../../foundry/roll/roll-move.ts";
import { statesOf } from "../../../foundry/stories/actor-values.ts";
import { assertCardsDrawn } from "../../../foundry/stories/cards-drawn.ts";
import { quietly, type Play } from "../../../foundry/stories/story.ts";
import { t } from "../../../foundry/words.ts";

const chain: Play = async (stage, assert) => {
  await stage.useDefault("guardianDice");
  const warden = await stage.actor("guardian.warden");
  const options = { ...quietly, targets: [], given: "flee" };
  const chase = await stage.act(() => rollMove(warden, "guardian.chase", options), { d10: [5, 5] });
  await stage.act(() => decide(chase, { option: "again" }));
  const effort = await stage.act(() => decide(chase, { option: "roll" }), { d10: [5, 5] });
  const firm = await stage.act(() => decide(effort, { option: "roll" }), { d10: [3, 2] });
  for (const option of ["overcome", "exhausted"]) await stage.act(() => decide(firm, { option }));
  assert.deepEqual(statesOf(warden).sort(), ["exhausted", "fatigued", "fatigued"]);
  await assertCardsDrawn(assert, chase, effort, firm);
  await stage.act(() => undo(chase, effort.id ?? ""));
  assert.deepEqual(statesOf(warden), ["fatigued"]);
};

registerFeature({
  id: "guardian",
  stories: () => [{ batch: "play", title: t("selfTest.chain"), play: chain }],
});
