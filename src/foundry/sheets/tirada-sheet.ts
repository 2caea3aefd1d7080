import { shippedDescription } from "../data/shipped-text.ts";
import { snapshotOf } from "../data/snapshot-of.ts";
import { warnOnRefusal } from "../notify.ts";
import { markAffected } from "./affected-fields.ts";
import { COUNT_FIELD, saveCount, watchCounts } from "./count-fields.ts";
import { readField } from "./read-field.ts";
import { redraw } from "./redraw.ts";
import { setShown } from "./shown-values.ts";

type Owned = Actor.Implementation | Item.Implementation;

/** What a control with a `data-action` does. */
export type Action<D> = (document: D, control: HTMLElement, event: MouseEvent) => unknown;

/** The members of Foundry's Handlebars document sheets that ours build on. */
declare class CoreSheet<D> {
  static DEFAULT_OPTIONS: object;
  static PARTS: object;
  get document(): D;
  get isEditable(): boolean;
  get parts(): Record<string, HTMLElement | undefined>;
  render(options?: { force: boolean }): Promise<this>;
  protected _prepareContext(options: object): Promise<object>;
  protected _onRender(context: object, options: object): Promise<void>;
  protected _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void;
  protected _onChangeForm(config: object, event: Event): void;
  protected _onClickAction(event: MouseEvent, control: HTMLElement): void;
  protected _processFormData(event: Event | null, form: HTMLFormElement, data: { object: { img?: string } }): object;
  protected _onDragStart(event: DragEvent): unknown;
  protected _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown>;
}

export declare class TiradaSheet<D> extends CoreSheet<D> {
  /** The actions open to an owner. */
  protected actions(): Record<string, Action<D>>;
  /** What the template prints, besides the name, the picture and the rich text. */
  protected view(): object | Promise<object>;
  protected save(path: string, value: unknown): Promise<unknown>;
}

export function partsOf(name: string, ...partials: string[]): object {
  const path = (each: string): string => `systems/tirada/templates/sheets/${each}.hbs`;
  return { sheet: { template: path(name), templates: ["portrait", "prose", "effects", ...partials].map(path) } };
}

export function enriched(html: string, document: Owned): Promise<string> {
  const options = { secrets: document.isOwner, relativeTo: document };
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options);
}

/** Gives one of Foundry's sheets what all of ours share: one field saved at a time, and redraws that disturb nothing. */
export function tiradaSheet(base: "ActorSheetV2" | "ItemSheetV2"): typeof TiradaSheet {
  const { api, sheets } = foundry.applications;
  const Core = api.HandlebarsApplicationMixin(sheets[base]) as unknown as typeof CoreSheet<Owned>;

  class Sheet extends Core {
    static override DEFAULT_OPTIONS = {
      classes: ["tirada", "tirada-sheet"],
      window: { resizable: true },
      form: { submitOnChange: true },
    };

    protected actions(): Record<string, Action<Owned>> {
      return {};
    }

    protected view(): object | Promise<object> {
      return {};
    }

    protected save(path: string, value: unknown): Promise<unknown> {
      const { document } = this;
      return document instanceof Actor ? setShown(document, { [path]: value }) : document.update({ [path]: value });
    }

    protected override async _prepareContext(options: object): Promise<object> {
      const { document } = this;
      const name = document instanceof Actor ? "system.notes" : "system.description";
      const textIn = (data: object): string => String(foundry.utils.getProperty(data, name) ?? "");
      return {
        ...(await super._prepareContext(options)),
        name: document.name,
        img: document.img,
        system: document.system,
        locked: !this.isEditable,
        about: shippedDescription(document),
        prose: { name, value: textIn(document._source), html: await enriched(textIn(document), document) },
        ...(await this.view()),
      };
    }

    protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
      const shown = this.parts.sheet;
      if (result.sheet && this.document instanceof Actor) markAffected(result.sheet, this.document);
      if (shown && result.sheet && content.contains(shown)) redraw(shown, result.sheet);
      else super._replaceHTML(result, content, options);
    }

    protected override async _onRender(context: object, options: object): Promise<void> {
      await super._onRender(context, options);
      watchCounts(this.parts.sheet);
    }

    protected override _onChangeForm(config: object, event: Event): void {
      const field = event.target as HTMLInputElement;
      if (field.name) void this.#change(field);
      else if (!field.matches("input, select")) super._onChangeForm(config, event);
    }

    #saveField(field: HTMLInputElement): Promise<unknown> {
      const { document } = this;
      const { name, value } = field;
      if (field.matches(COUNT_FIELD)) return saveCount(document, field, (count) => this.save(name, count));
      // The editor holds the stored text, whatever an effect adds to what is shown.
      if (field.matches("prose-mirror")) return document.update({ [name]: value.trim() });
      // Chromium goes on showing a typed "+1", beside the sheet's own sign, until the value is set to another.
      if (value && field.type === "number") for (const text of ["", value]) field.value = text;
      // The text is no longer half-typed, so a redraw may replace it.
      if (field.matches("textarea, input:not([type=checkbox])")) field.defaultValue = value;
      const actor = document instanceof Actor ? document : document.actor;
      return this.save(name, readField(field, actor ? snapshotOf(actor).system.attributes : undefined));
    }

    async #change(field: HTMLInputElement): Promise<void> {
      if (!this.isEditable) return;
      try {
        await warnOnRefusal(() => this.#saveField(field));
      } finally {
        // A change that is refused, or that changes nothing, causes no redraw of its own.
        await this.render();
      }
    }

    /** Fields save themselves. Only Foundry's image picker submits the whole form. */
    protected override _processFormData(_event: unknown, _form: unknown, data: { object: { img?: string } }): object {
      const { img } = data.object;
      // The picture that is shown may be an effect's.
      return img && img !== this.document.img ? { img } : {};
    }

    protected override _onClickAction(event: MouseEvent, control: HTMLElement): void {
      const { action = "" } = control.dataset;
      if (!this.isEditable || event.button) return;
      // Foundry's picker wants the click on the image, which a keyboard cannot reach.
      if (action === "portrait") control.querySelector("img")?.click();
      else void warnOnRefusal(() => this.actions()[action]?.(this.document, control, event));
    }
  }
  return Sheet as unknown as typeof TiradaSheet;
}
