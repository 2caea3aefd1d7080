import { written } from "../chat/written.ts";
import { removing } from "../foundry/version.ts";
import { t } from "../foundry/words.ts";
import { MARK, type Stage } from "./stage.ts";
import type { Story } from "./story.ts";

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
    return !(await succeeds(() => written(effect.name, create)));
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

export function assumptionStories(): Story[] {
  return [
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
