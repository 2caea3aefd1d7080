import { snapshotOf } from "../data/snapshot-of.ts";
import { warnOnRefusal, warn } from "../notify.ts";
import { say } from "../../engine/text.ts";
import { actorActions } from "./actor-actions.ts";
import { effectsView } from "./effects-view.ts";
import { heldMove, offerRefresh } from "./held-move.ts";
import { placeItem } from "./item-order.ts";
import { skillEdits } from "./load-edits.ts";
import { setShown } from "./shown-values.ts";
import { searchSkills } from "../../features/skill-checks/foundry/skill-search.ts";
import { tiradaSheet, type Action } from "./tirada-sheet.ts";

export const ACTOR_PARTIALS = [
  "vitals",
  "states",
  "moves",
  "move-text",
  "gear-list",
  "item-tools",
  "skills",
  "skill-row",
  "talents",
];

export async function setResource(actor: Actor.Implementation, id: string, part: string, to: number): Promise<unknown> {
  const path = `system.resources.${id}`;
  if (part !== "max") return setShown(actor, { [`${path}.value`]: to });
  // A maximum of 0 means the rule set's own.
  await setShown(actor, { [`${path}.max`]: to || null });
  const { value = 0, max = null } = snapshotOf(actor).system.resources[id] ?? {};
  return max !== null && value > max && setShown(actor, { [`${path}.value`]: max });
}

export class TiradaActorSheet extends tiradaSheet("ActorSheetV2")<Actor.Implementation> {
  protected override actions(): Record<string, Action<Actor.Implementation>> {
    return actorActions;
  }

  /** Whether the sheet has a place to show an item of this type. */
  protected holds(type: string): boolean {
    return type !== "conveyance";
  }

  protected override async _prepareContext(options: object): Promise<object> {
    const limited = !this.document.testUserPermission(game.user, "OBSERVER");
    return { ...(await super._prepareContext(options)), limited, effects: limited ? [] : effectsView(this.document) };
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    searchSkills(this.parts.sheet);
  }

  protected override async save(path: string, value: unknown): Promise<unknown> {
    const { document: actor } = this;
    const [root, id = "", ...rest] = path.split(".");
    if (root === "items") return actor.items.get(id)?.update({ [rest.join(".")]: value });
    if (root === "skills") {
      const key = path.replace("skills.", "");
      const { train, untrain } = await skillEdits();
      return value === null ? untrain(actor, key) : train(actor, key, Number(value));
    }
    if (id === "bonuses") return (await skillEdits()).keepingFull(actor, () => super.save(path, value));
    if (id === "resources") return setResource(actor, rest[0] ?? "", rest[1] ?? "", Number(value));
    // The token follows the actor's name until it is given one of its own.
    if (path === "name" && !actor.isToken && actor.prototypeToken.name === actor.name) {
      return actor.update({ name: String(value), prototypeToken: { name: String(value) } });
    }
    return super.save(path, value);
  }

  /** Opens the sheet, and takes an item as if it had been dropped there. */
  async receive(item: Item.Implementation): Promise<void> {
    await this.render({ force: true });
    await this._onDropItem(new DragEvent("drop"), item);
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    const { document: actor } = this;
    if (!this.isEditable) return null;
    if (item.parent?.uuid === actor.uuid) {
      const at = (event.target as Element).closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
      // Skills are always in the order of the viewer's language.
      if (item.type !== "skill") await placeItem(actor, item, at);
      return item;
    }
    if (!this.holds(item.type)) {
      warn(say("sheet.refusal.noPlace", { item: item.name }));
      return null;
    }
    if (["skill", "talent"].includes(item.type)) {
      return (await warnOnRefusal(async () => (await skillEdits()).learn(actor, item))) ? item : null;
    }
    if (["gear", "conveyance"].includes(item.type)) {
      return (await warnOnRefusal(async () => (await import("./receive-gear.ts")).receiveGear(actor, item))) ?? null;
    }
    const held = heldMove(actor, item);
    if (!held) return super._onDropItem(event, item);
    // The drop is over. The question can wait as long as the user likes.
    void offerRefresh(held, item);
    return null;
  }
}

/** The table's own skills are on every sheet, but Foundry redraws a sheet for its own document only. */
export function watchTableSkills(): void {
  for (const verb of ["create", "update", "delete"] as const) {
    Hooks.on(`${verb}Item`, ({ type, parent }: Item.Implementation) => {
      if (type !== "skill" || parent) return;
      for (const app of foundry.applications.instances.values()) if (app instanceof TiradaActorSheet) void app.render();
    });
  }
}
