import { find, press } from "../foundry/stories/controls.ts";
import { MARK, type Stage } from "../foundry/stories/stage.ts";
import { until } from "../foundry/stories/until.ts";
import { removing } from "../foundry/version.ts";
import { writeOrRefuse } from "../foundry/write-or-refuse.ts";

/** Finds out whether Foundry does what the playground assumes. */
type Probe = (stage: Stage) => Promise<boolean>;

const plainNpc = (stage: Stage): Promise<Actor.Implementation> => stage.actor({ type: "npc", name: "Tirada" });

const succeeds = (action: () => Promise<unknown>): Promise<boolean> =>
  Promise.resolve()
    .then(action)
    .then(Boolean, () => false);

/** By the names that docs/foundry.md gives them. That page says what follows if one turns out differently. */
export const PROBES: Record<string, Probe> = {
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
  async "relinked-token"(stage) {
    const [copy] = await stage.tokens(await plainNpc(stage), 1);
    const token = copy?.token;
    await copy?.update({ system: { armour: 9 } });
    for (const actorLink of [true, false]) await token?.update({ actorLink });
    return foundry.utils.getProperty(token?.actor ?? {}, "system.armour") === 9;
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
  async "hook-options"(stage) {
    const [copy] = await stage.tokens(await plainNpc(stage), 1);
    let reached = false;
    const before = Hooks.on(
      "preUpdateActor",
      (_actor, _changes, options) => void Object.assign(options, { probe: true }),
    );
    const after = Hooks.on("updateActor", (_actor, _changes, options) => void (reached ||= "probe" in options));
    try {
      await copy?.update({ system: { armour: 9 } });
    } finally {
      Hooks.off("preUpdateActor", before);
      Hooks.off("updateActor", after);
    }
    return reached;
  },
  async "prepared-copy"(stage) {
    const actor = await plainNpc(stage);
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Tirada", statuses: ["tirada-probe"] }]);
    return new Actor.implementation(actor.toObject()).statuses.has("tirada-probe");
  },
  async "set-aside"(stage) {
    const source = (await plainNpc(stage)).toObject();
    const { system } = new Actor.implementation(foundry.utils.mergeObject(source, { "system.unheardOf": 1 }));
    return foundry.utils.getProperty(system, "setAside.unheardOf") === 1;
  },
  async "nested-parts"(stage) {
    const actor = await plainNpc(stage);
    const sheet = await stage.open(actor.sheet);
    const count = (): number => sheet.element.querySelectorAll("[data-application-part]").length;
    const before = count();
    await actor.update({ system: { armour: 9, notes: "<p>Tirada</p>" } });
    await sheet.render();
    return count() === before;
  },
  async "notes-on-close"(stage) {
    const actor = await plainNpc(stage);
    const sheet = await stage.open(actor.sheet);
    await press(() => sheet.element, "[role=tab][data-tab=notes]");
    await press(() => sheet.element, "prose-mirror button.toggle");
    (await find(() => sheet.element, "prose-mirror [contenteditable=true]")).append("Tirada");
    await sheet.close();
    const isSaved = (): boolean => String(foundry.utils.getProperty(actor, "system.notes")).includes("Tirada");
    return succeeds(() => until("the notes", isSaved));
  },
};
