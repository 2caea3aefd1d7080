import { agreesWithServer } from "../foundry/referee/agrees-with-server.ts";
import { writeOrRefuse } from "../foundry/write-or-refuse.ts";
import { removing } from "../foundry/version.ts";
import { t } from "../foundry/words.ts";
import { MARK, type Stage } from "../foundry/stories/stage.ts";
import type { Play, Story } from "./story.ts";

/** Finds out whether Foundry does what the playground assumes. */
type Probe = (stage: Stage) => Promise<boolean>;

const plainNpc = (stage: Stage): Promise<Actor.Implementation> => stage.actor({ type: "npc", name: "Tirada" });

const succeeds = (action: () => Promise<unknown>): Promise<boolean> =>
  Promise.resolve()
    .then(action)
    .then(Boolean, () => false);

/** By the names that docs/foundry.md gives them. Tirada is meant to work whichever way each turns out. */
const PROBES: Record<string, Probe> = {
  async "idle-update"(stage) {
    const actor = await plainNpc(stage);
    return (await actor.update({ name: actor.name })) === undefined;
  },
  async "invalid-update"(stage) {
    const actor = await plainNpc(stage);
    return (await actor.update({ name: "" }).catch(() => null)) === undefined;
  },
  async "unknown-keys"(stage) {
    const actor = await plainNpc(stage);
    const unknown: object = { "system.unheardOf": 1, "system.armour": 9 };
    await actor.update(unknown);
    return !("unheardOf" in actor._source.system);
  },
  async "delta-deletion"(stage) {
    const [copy] = await stage.tokens(await plainNpc(stage), 1);
    await copy?.update(removing("flags.tirada.selfTest"));
    return foundry.utils.getProperty(copy ?? {}, "flags.tirada.selfTest") !== undefined;
  },
  async "taken-id"(stage) {
    const actor = await plainNpc(stage);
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

/** The referee relies on the server to say who wrote last, and on this tab's copy of the world being current. */
const server: Play = async (_stage, assert) => {
  const data = { content: "Tirada", whisper: [game.user.id], flags: MARK as object };
  const message = await writeOrRefuse(data.content, () => ChatMessage.implementation.create(data));
  const forged: object = { flavor: "Tirada", "_stats.lastModifiedBy": foundry.utils.randomID() };
  await message.update(forged);
  assert.deepEqual(message._stats.lastModifiedBy, game.user.id, "the last writer");
  assert.isOk(await agreesWithServer(), "this tab's copy of the world");
};

export function assumptionStories(): Story[] {
  return [
    { title: t("selfTest.server"), play: server },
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
