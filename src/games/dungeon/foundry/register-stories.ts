import { registerFeature } from "../../../engine/feature.ts";
import { choices, decide, undo } from "../../../foundry/card/card-calls.ts";
import { currentHealth } from "../../../foundry/data/floating-health.ts";
import { applyDamage } from "../../../foundry/roll/apply-damage.ts";
import { rollMove } from "../../../foundry/roll/roll-move.ts";
import { listRollables } from "../../../foundry/roll/rollables.ts";
import { valueOf } from "../../../foundry/stories/actor-values.ts";
import { assertCardsDrawn } from "../../../foundry/stories/cards-drawn.ts";
import { find, inLog, lacksCanvas, press, rollInDialog } from "../../../foundry/stories/controls.ts";
import { quietly, type Play } from "../../../foundry/stories/story.ts";
import { until } from "../../../foundry/stories/until.ts";
import { tokenShows } from "../../../foundry/version.ts";
import { t } from "../../../foundry/words.ts";
import { writeOrRefuse } from "../../../foundry/write-or-refuse.ts";

const melee: Play = async (stage, assert) => {
  const [fighter, base] = [await stage.actor("dungeon.fighter"), await stage.actor("dungeon.ogre")];
  const ogres = await stage.tokens(base, 2);
  const health = (): unknown => [fighter, ...ogres, base].map((actor) => valueOf(actor, "hp"));
  const options = { ...quietly, targets: ogres.slice(0, 1) };
  const card = await stage.act(() => rollMove(fighter, "dungeon.melee", options), { d6: [4, 5] });
  assert.deepEqual(card.rolls[0]?.total, 11);
  assert.deepEqual(
    choices(card)
      .map(({ option }) => option)
      .slice(0, 2),
    ["avoid", "press"],
  );
  await stage.act(() => decide(card, { option: "press" }), { d10: [6] }, { d6: [3] });
  assert.deepEqual(health(), [20, 8, 16, 16]);
  await assertCardsDrawn(assert, card);
  await stage.act(() => undo(card));
  assert.deepEqual(health(), [20, 16, 16, 16]);
};

const harm: Play = async (stage, assert) => {
  const fighter = await stage.actor("dungeon.fighter");
  const card = await stage.act(() => applyDamage([fighter], "1d6", quietly), { d6: [5] });
  assert.deepEqual(valueOf(fighter, "hp"), 17);
  await assertCardsDrawn(assert, card);
};

const buttons: Play = async (stage, assert) => {
  const [fighter, base] = [await stage.actor("dungeon.fighter"), await stage.actor("dungeon.ogre")];
  const ogres = await stage.tokens(base, 2);
  const health = (): unknown => [...ogres, base].map(currentHealth);
  (await stage.placed(ogres[0])).setTarget(true, { releaseOthers: true });
  const sheet = await stage.open(fighter.sheet);
  const melee = listRollables(fighter).find(({ label }) => label === t("dungeon.melee.name"));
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
  const card = await stage.act(() => applyDamage([ogre], 99, quietly));
  await until("the mark of defeat", () => ogre.statuses.has(DEFEATED));
  assert.deepEqual([...base.statuses], []);
  await stage.act(() => undo(card));
  await until("the mark of defeat to go", () => !ogre.statuses.has(DEFEATED));
};

const effects: Play = async (stage, assert) => {
  const fighter = await stage.actor("dungeon.fighter");
  const changes = ["value", "max"].map((part) => ({ key: `system.resources.hp.${part}`, mode: 2, value: "2" }));
  const data = { name: "Tirada", changes } as ActiveEffect.CreateData;
  const [effect] = await writeOrRefuse(data.name, () => fighter.createEmbeddedDocuments("ActiveEffect", [data]));
  assert.deepEqual(currentHealth(fighter), 22);
  await stage.act(() => applyDamage([fighter], 3, { ...quietly, pierce: true }));
  await fighter.modifyTokenAttribute("resources.hp", -1, true, true);
  assert.deepEqual(currentHealth(fighter), 18);
  await effect?.delete();
  assert.deepEqual(currentHealth(fighter), 16);
};

const popout: Play = async (stage) => {
  const fighter = await stage.actor("dungeon.fighter");
  // Supplies cannot be spent on someone who is unhurt.
  await fighter.modifyTokenAttribute("resources.hp", -1, true);
  const card = await stage.act(() => rollMove(fighter, "dungeon.supplies", quietly));
  const window = await stage.open(new foundry.applications.sidebar.apps.ChatPopout({ message: card }));
  await find(() => window.element, "[data-option=heal]:enabled");
  // The card itself does not change, so only Tirada's own redraw can turn the button off.
  await fighter.modifyTokenAttribute("resources.supplies.value", 0, false, false);
  await find(() => window.element, "[data-option=heal]:disabled");
  await stage.act(() => undo(card));
  await until("the pop-out to follow its card", () => !window.element.querySelector("[data-decision=roll]"));
};

registerFeature({
  id: "dungeon",
  stories: () => [
    { batch: "play", title: t("selfTest.melee"), play: melee },
    { batch: "play", title: t("selfTest.harm"), play: harm },
    { batch: "interface", title: t("selfTest.buttons"), play: buttons, lacks: lacksCanvas },
    { batch: "interface", title: t("selfTest.statuses"), play: statuses },
    { batch: "interface", title: t("selfTest.effects"), play: effects },
    { batch: "interface", title: t("selfTest.popout"), play: popout },
  ],
});
