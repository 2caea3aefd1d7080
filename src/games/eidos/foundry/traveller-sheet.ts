import { itemSnapshotOf, snapshotOf } from "../../../foundry/data/snapshot-of.ts";
import { t } from "../../../foundry/words.ts";
import type { Eido, Way } from "../rules/eidos.ts";
import { CONVEYANCES, hasState, situationOf } from "../rules/traveller.ts";
import { addTurnToHotbar, TURN } from "../../../foundry/apps/hotbar.ts";
import { actingFor } from "../../../foundry/roll/acting-for.ts";
import { callAccident, takeTurn } from "./take-turn.ts";
import { actorActions, addDraft } from "../../../foundry/sheets/actor-actions.ts";
import { TiradaActorSheet } from "../../../foundry/sheets/actor-sheet.ts";
import { conditionChoices } from "../../../foundry/sheets/actor-view.ts";
import { TiradaItemSheet } from "../../../foundry/sheets/item-sheets.ts";
import { partsOf, type Action } from "../../../foundry/sheets/tirada-sheet.ts";

type Body = typeof import("./traveller-body.ts");

const loadBody = (): Promise<Body> => import("./traveller-body.ts");

export class TravellerSheet extends TiradaActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 760, height: 780 } };
  static override PARTS = partsOf("traveller", "outlook", "conveyances", "states", "gear-list", "item-tools");

  #saving: Promise<unknown> = Promise.resolve();

  /** A way of travel takes two writes, and depends on the Eido, so a quick second change waits for the first. */
  #inTurn(edit: (edits: Body) => Promise<unknown>): Promise<unknown> {
    return (this.#saving = this.#saving.then(loadBody, loadBody).then(edit));
  }

  protected override holds(type: string): boolean {
    return type === "gear" || type === "conveyance";
  }

  protected override async view(): Promise<object> {
    return (await loadBody()).travellerView(this.document);
  }

  protected override actions(): Record<string, Action<Actor.Implementation>> {
    return {
      ...actorActions,
      takeTurn: (actor) => takeTurn(actingFor(actor)),
      callAccident: (actor) => callAccident(actingFor(actor)),
      turnToHotbar: (actor) => addTurnToHotbar(actor),
      mend: (actor) => this.#inTurn((edits) => edits.setWay(actor, situationOf(snapshotOf(actor)).travel)),
      setWound: (actor, { dataset }) =>
        this.#inTurn((edits) => edits.setWound(actor, dataset.id ?? "", Number(dataset.value))),
      toggleState: (actor, control, event) =>
        control.dataset.id === "drifting"
          ? this.#inTurn((edits) => edits.setDrifting(actor, !hasState(snapshotOf(actor), "drifting")))
          : actorActions.toggleState?.(actor, control, event),
      addAnimal: (actor, control) =>
        addDraft(control, ([kind, modifier]) =>
          this.#inTurn((edits) => edits.addAnimal(actor, String(kind), Number(modifier))),
        ),
      dropAnimal: (actor, { dataset }) => this.#inTurn((edits) => edits.setAnimal(actor, dataset.id ?? "")),
    };
  }

  protected override save(path: string, value: unknown): Promise<unknown> {
    const { document: actor } = this;
    const [root, id, wound = ""] = path.split(".");
    if (path === "way") return this.#inTurn((edits) => edits.setWay(actor, value as Way));
    if (path === "system.eido") return this.#inTurn((edits) => edits.setEido(actor, value as Eido));
    if (root === "animals")
      return this.#inTurn((edits) => edits.setAnimal(actor, path.replace("animals.", ""), Number(value)));
    return id === "resources"
      ? this.#inTurn((edits) => edits.setWound(actor, wound, Number(value)))
      : super.save(path, value);
  }

  protected override _onDragStart(event: DragEvent): unknown {
    if ((event.currentTarget as HTMLElement).dataset.part !== "turn") return super._onDragStart(event);
    return event.dataTransfer?.setData("text/plain", JSON.stringify({ type: TURN, uuid: this.document.uuid }));
  }
}

export class ConveyanceSheet extends TiradaItemSheet {
  static override PARTS = partsOf("conveyance");

  protected override async view(): Promise<object> {
    const { animalChoices, animalName } = await loadBody();
    const { kind, animal = "" } = itemSnapshotOf(this.document).system;
    return {
      kinds: Object.fromEntries(CONVEYANCES.map((id) => [id, t(`traveller.kind.${id}`)])),
      conditions: conditionChoices(),
      hasAnimal: kind === "mount" || kind === "cart",
      animal: animalName(animal),
      animalChoices: animalChoices(this.document.actor),
      listId: `animals-${this.document.uuid}`,
    };
  }

  protected override async save(path: string, value: unknown): Promise<unknown> {
    const { readAnimal } = await loadBody();
    if (path === "system.kind" && (value === "boat" || value === "submarine")) {
      return super.save("system", { kind: value, animal: "", flies: false });
    }
    return super.save(path, path === "system.animal" ? readAnimal(String(value), this.document.actor) : value);
  }
}

/** The odds on a traveller's sheet follow the GM's damage rows. */
export function watchDamageRows(): void {
  for (const verb of ["create", "update"] as const) {
    Hooks.on(`${verb}Setting`, ({ key }: { key: string }) => {
      if (key !== "tirada.damageRows") return;
      for (const app of foundry.applications.instances.values()) if (app instanceof TravellerSheet) void app.render();
    });
  }
}
