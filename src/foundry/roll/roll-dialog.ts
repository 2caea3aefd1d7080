import { modifierViews } from "../chat/roll-view.ts";
import { shownText } from "../data/shown-text.ts";
import { renderBeside } from "../detached-windows.ts";
import { reasonOf } from "../notify.ts";
import { inWords } from "../words.ts";
import type { Modifier } from "../../engine/card/line.ts";
import type { DialogField, DialogValues } from "../../engine/roll-members.ts";
import { RulesError } from "../../engine/rules-error.ts";
import { fieldName } from "../apps/field-name.ts";

export interface Chance {
  id: string;
  /** What colours it, in place of its id. */
  tone?: string;
  label: string;
  range: string;
  chance: number;
}

/** What the roll would be, with the fields as they are. */
export interface Preview {
  formula?: string;
  modifiers?: Modifier[];
  odds?: Chance[];
  notes?: string[];
  warnings?: string[];
  action: string;
  /** No key skips this dialog. */
  needed?: boolean;
}

export interface RollForm {
  title: string;
  intro?: string;
  fields: DialogField[];
  /** Throws a `RulesError` for values that cannot be rolled. */
  preview(values: DialogValues): Preview;
}

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** The one dialog for every kind of roll. Only its outcome is redrawn as the fields change, so typing is undisturbed. */
export class RollDialog extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["tirada", "tirada-roll-dialog"],
    position: { width: 400 },
    form: { handler: RollDialog.#onSubmit },
  };

  static override PARTS = {
    fields: { template: "systems/tirada/templates/roll-fields.hbs", scrollable: [""] },
    outcome: { template: "systems/tirada/templates/roll-outcome.hbs" },
  };

  readonly #form: RollForm;
  readonly #resolve: (values: DialogValues | undefined) => void;
  #values: DialogValues;

  private constructor(form: RollForm, resolve: (values: DialogValues | undefined) => void) {
    super();
    this.#form = form;
    this.#resolve = resolve;
    this.#values = Object.fromEntries(
      form.fields.map(({ name, value }) => [name, value === true ? "on" : value || ""]),
    );
  }

  /** Gives the values that the user rolled with, or nothing if they closed the dialog. */
  static ask(form: RollForm): Promise<DialogValues | undefined> {
    return new Promise((resolve, reject) => void renderBeside(new RollDialog(form, resolve)).catch(reject));
  }

  override get title(): string {
    return this.#form.title;
  }

  #outcome(): { error: string } | object {
    try {
      const preview = this.#form.preview(this.#values);
      const percent = new Intl.NumberFormat(game.i18n.lang, { style: "percent", maximumFractionDigits: 1 });
      const odds = preview.odds?.map((band) => ({
        ...band,
        percent: percent.format(band.chance),
        width: band.chance * 100,
      }));
      const modifiers = preview.modifiers?.map((each) => ({ ...each, source: shownText(each.source) }));
      return { ...preview, odds, modifiers: modifierViews(modifiers ?? []) };
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      return { error: inWords(shownText(reasonOf(error))) };
    }
  }

  protected override async _prepareContext(): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
    const fields = this.#form.fields.map((field) => ({
      ...field,
      [field.type]: true,
      name: fieldName(field.name),
      value: this.#values[field.name],
      options: field.options?.map((option) => ({ ...option, chosen: option.value === this.#values[field.name] })),
    }));
    return {
      intro: this.#form.intro,
      fields,
      ...this.#outcome(),
    } as foundry.applications.api.ApplicationV2.RenderContext;
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", () => {
      this.#read();
      void this.render({ parts: ["outcome"] });
    });
    this.element.querySelector<HTMLElement>("[type=submit]")?.focus();
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#resolve(undefined);
  }

  #read(): void {
    const data = new FormData(this.element as HTMLFormElement);
    this.#values = Object.fromEntries(
      this.#form.fields.map(({ name }) => [name, String(data.get(fieldName(name)) ?? "")]),
    );
  }

  static async #onSubmit(this: RollDialog): Promise<void> {
    this.#read();
    if ("error" in this.#outcome()) return;
    this.#resolve(this.#values);
    await this.close();
  }
}
