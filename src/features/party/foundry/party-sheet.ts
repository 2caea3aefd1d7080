import { onNamesChanged } from "../../../foundry/data/shown-name.ts";
import { renderApart } from "../../../foundry/detached-windows.ts";
import { warnOnRefusal } from "../../../foundry/notify.ts";
import { refuse } from "../../../engine/rules-error.ts";
import { actorOf } from "../../../foundry/roll/roller.ts";
import { TiradaActorSheet } from "../../../foundry/sheets/actor-sheet.ts";
import { partsOf, type Action } from "../../../foundry/sheets/tirada-sheet.ts";

const DELAY_MS = 30;

const loadBody = (): Promise<typeof import("./party-body.ts")> => import("./party-body.ts");

export class PartySheet extends TiradaActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 720, height: 780 } };
  static override PARTS = partsOf("party", "party-member", "party-clocks");

  #actions: Record<string, Action<Actor.Implementation>> = {};

  protected override async view(): Promise<object> {
    const { partyActions, partyView } = await loadBody();
    this.#actions = partyActions;
    return partyView(this.document);
  }

  protected override actions(): Record<string, Action<Actor.Implementation>> {
    return this.#actions;
  }

  protected override async save(path: string, value: unknown): Promise<unknown> {
    const { editClock, placeMember } = await loadBody();
    const [root, id = "", part = ""] = path.split(".");
    if (root === "clocks") return editClock(this.document, id, { [part]: value });
    if (root === "members") return placeMember(this.document, path.replace("members.", ""), String(value));
    return super.save(path, value);
  }

  /** Someone who may only look at the party can still open a member. */
  protected override _onClickAction(event: MouseEvent, control: HTMLElement): void {
    const { action, id = "" } = control.dataset;
    if (action === "openMember") void warnOnRefusal(() => renderApart(actorOf(id).sheet));
    else super._onClickAction(event, control);
  }

  /** The template disables what edits. Foundry would disable the members' buttons too. */
  protected _toggleDisabled(): void {}

  protected override _onDragStart({ currentTarget, dataTransfer }: DragEvent): void {
    const uuid = (currentTarget as HTMLElement).dataset.id;
    dataTransfer?.setData("text/plain", JSON.stringify({ type: "Actor", uuid }));
  }

  /** Only actors: an item or an effect would be stored where nobody could see it. */
  protected async _onDropDocument({ target }: DragEvent, dropped: unknown): Promise<unknown> {
    if (!this.isEditable) return null;
    const position = (target as Element).closest<HTMLElement>("[data-position]")?.dataset.position || undefined;
    const { admit } = await loadBody();
    const saved = await warnOnRefusal(() =>
      dropped instanceof Actor
        ? admit(this.document, dropped as Actor.Implementation, position)
        : refuse("party.refusal.notActor"),
    );
    return saved ? dropped : null;
  }
}

/** Foundry redraws a sheet for its own document only, and a party's shows other actors. */
export function watchPartyMembers(): void {
  const changed = foundry.utils.debounce(() => {
    for (const app of foundry.applications.instances.values()) if (app instanceof PartySheet) void app.render();
  }, DELAY_MS);
  for (const verb of ["create", "update", "delete"] as const) {
    for (const type of ["Actor", "Item", "ActiveEffect"] as const) Hooks.on(`${verb}${type}`, () => void changed());
  }
  onNamesChanged(() => void changed());
}
