import { agreesWithServer } from "../foundry/referee/agrees-with-server.ts";
import { writeOrRefuse } from "../foundry/write-or-refuse.ts";
import { modeOption, removing } from "../foundry/version.ts";
import { t } from "../foundry/words.ts";
import { find } from "./controls.ts";
import { MARK, type Stage } from "./stage.ts";
import type { Play, Story } from "./story.ts";

/** Finds out whether Foundry does what the playground assumes. */
type Probe = (stage: Stage) => Promise<boolean>;

const succeeds = (action: () => Promise<unknown>): Promise<boolean> =>
  Promise.resolve()
    .then(action)
    .then(Boolean, () => false);

/** By the names that docs/foundry.md gives them. Tirada is meant to work whichever way each turns out. */
const PROBES: Record<string, Probe> = {
  async "idle-update"(stage) {
    const actor = await stage.actor("dungeon.ogre");
    return (await actor.update({ name: actor.name })) === undefined;
  },
  async "invalid-update"(stage) {
    const actor = await stage.actor("dungeon.ogre");
    return (await actor.update({ name: "" }).catch(() => null)) === undefined;
  },
  async "unknown-keys"(stage) {
    const actor = await stage.actor("dungeon.ogre");
    const unknown: object = { "system.unheardOf": 1, "system.armour": 9 };
    await actor.update(unknown);
    return !("unheardOf" in actor._source.system);
  },
  async "delta-deletion"(stage) {
    const [ogre] = await stage.tokens(await stage.actor("dungeon.ogre"), 1);
    await ogre?.update(removing("flags.tirada.name"));
    return foundry.utils.getProperty(ogre ?? {}, "flags.tirada.name") !== undefined;
  },
  async "taken-id"(stage) {
    const actor = await stage.actor("dungeon.ogre");
    const effect = { _id: foundry.utils.randomID(), name: "Tirada" };
    const create = (): Promise<unknown> => actor.createEmbeddedDocuments("ActiveEffect", [effect], { keepId: true });
    await create();
    return !(await succeeds(() => writeOrRefuse(effect.name, create)));
  },
  async "unevaluated-roll"() {
    const data = { rolls: [JSON.stringify(new Roll("1d6"))], whisper: [game.user.id], flags: MARK as object };
    return !(await succeeds(() => ChatMessage.implementation.create(data)));
  },
  async "die-face"(stage) {
    return stage.lowDrawIsHighFace();
  },
  "missing-data": async () => !(await succeeds(() => new Roll("1 + @unheardOf").evaluate())),
  async "hook-errors"() {
    let reached = false;
    const hook = "tirada.selfTest";
    Hooks.once(hook, () => JSON.parse("Tirada's self-test throws this on purpose"));
    Hooks.once(hook, () => void (reached = true));
    await succeeds(async () => Hooks.callAll(hook));
    return reached;
  },
};

/** The referee trusts both of these. */
const server: Play = async (_stage, assert) => {
  const data = { content: "Tirada", whisper: [game.user.id], flags: MARK as object };
  const message = await writeOrRefuse(data.content, () => ChatMessage.implementation.create(data));
  const forged: object = { flavor: "Tirada", "_stats.lastModifiedBy": foundry.utils.randomID() };
  await message.update(forged);
  assert.deepEqual(message._stats.lastModifiedBy, game.user.id, "the last writer");
  assert.isOk(await agreesWithServer(), "this tab's copy of the world");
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

export function assumptionStories(): Story[] {
  return [
    { title: t("selfTest.server"), play: server },
    { title: t("selfTest.storedLink"), play: storedLink },
    {
      title: t("selfTest.probes"),
      async play(stage) {
        // Several probes provoke an error, to see what Foundry does with it.
        stage.expectsErrors = true;
        for (const [name, probe] of Object.entries(PROBES)) {
          stage.notes.push(`${name}: ${(await probe(stage)) ? "as assumed" : "DIFFERS"}`);
        }
      },
    },
  ];
}
