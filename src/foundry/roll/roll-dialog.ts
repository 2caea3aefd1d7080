import { modifierViews } from "../chat/roll-view.ts";
import { shownText } from "../data/shown-text.ts";
import { renderBeside } from "../detached-windows.ts";
import { reasonOf } from "../notify.ts";
import { inWords } from "../words.ts";
import type { Modifier } from "../../engine/card/line.ts";
import { derivedId } from "../../engine/derived-id.ts";
import type { DialogField, DialogValues } from "../../engine/roll-members.ts";
import { RulesError } from "../../engine/rules-error.ts";
import { fieldName } from "../apps/field-name.ts";
import { awaitedHelp } from "./open-call.ts";
import { patchPart } from "./patch-part.ts";

import Application = foundry.applications.api.ApplicationV2;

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
  /** The uuid of whoever rolls. The dialog warns of help that has yet to reach them. */
  roller?: string;
  fields: DialogField[];
  /** Throws a `RulesError` for values that cannot be rolled. */
  preview(values: DialogValues): Preview;
}

/** `entered` holds the fields that the user has changed, for a form in which one field depends on another. */
type BuildForm = (entered: DialogValues) => RollForm;

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** After any of these, the roll may be a different one. */
const WORLD_HOOKS = [
  ...(["targetToken", "clientSettingChanged"] as const),
  ...(["create", "update", "delete"] as const).flatMap((verb) =>
    (["Actor", "Item", "ActiveEffect", "Token", "ChatMessage", "Setting", "Combat", "Combatant"] as const).map(
      (type) => `${verb}${type}` as const,
    ),
  ),
];

/**
 * The one dialog for every kind of roll. Its form is built afresh whenever the world or a field changes. What the user
 * has entered stays, and the other fields follow the world.
 */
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

  readonly #build: BuildForm;
  readonly #resolve: (values: DialogValues | undefined) => void;
  /** The values of the fields that the user has changed. */
  readonly #entered = new Map<string, string>();
  #form: RollForm;
  #hooks: number[] = [];
  #isStale = false;
  /** The fields and the outcome as they were last drawn. */
  #shown = "";
  #hasHeldBack = false;

  private constructor(build: BuildForm, resolve: (values: DialogValues | undefined) => void) {
    super();
    this.#build = build;
    this.#form = build({});
    this.#resolve = resolve;
  }

  /**
   * Gives the values that the user rolled with, or nothing if they closed the dialog. Pass a function for a form whose
   * fields depend on the world, and roll with no `await` in between, so that the roll is the one that was shown.
   */
  static ask(form: RollForm | BuildForm): Promise<DialogValues | undefined> {
    const build = typeof form === "function" ? form : (): RollForm => form;
    return new Promise((resolve, reject) => void renderBeside(new RollDialog(build, resolve)).catch(reject));
  }

  override get title(): string {
    return this.#form.title;
  }

  #values(): DialogValues {
    return Object.fromEntries(
      this.#form.fields.map(({ name, type, value, options }) => {
        const stands = (each: string | undefined): boolean =>
          each !== undefined && (options?.some((option) => option.value === each) ?? true);
        const chosen = [this.#entered.get(name), value === true ? "on" : value || ""].find(stands);
        // A list with nothing chosen shows its first option.
        return [name, chosen ?? (type === "select" ? options?.[0]?.value : undefined) ?? ""];
      }),
    );
  }

  /** Builds the form again, and says what it would roll. If it cannot be built, its last fields stay. */
  #refresh(): { error: string } | object {
    try {
      const form = (this.#form = this.#build(Object.fromEntries(this.#entered)));
      const preview = form.preview(this.#values());
      const percent = new Intl.NumberFormat(game.i18n.lang, { style: "percent", maximumFractionDigits: 1 });
      const odds = preview.odds?.map((band) => ({
        ...band,
        percent: percent.format(band.chance),
        width: band.chance * 100,
      }));
      const modifiers = preview.modifiers?.map((each) => ({ ...each, source: shownText(each.source) }));
      const warnings = [...(preview.warnings ?? []), ...(form.roller ? awaitedHelp(form.roller) : [])];
      return { ...preview, odds, warnings, modifiers: modifierViews(modifiers ?? []) };
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      return { error: inWords(shownText(reasonOf(error))) };
    }
  }

  protected override async _prepareContext(): Promise<Application.RenderContext> {
    this.#isStale = false;
    const outcome = this.#refresh();
    const values = this.#values();
    this.#shown = JSON.stringify([values, outcome]);
    const fields = this.#form.fields.map((field) => ({
      ...field,
      [field.type]: true,
      shape: derivedId(JSON.stringify(field)),
      name: fieldName(field.name),
      value: values[field.name],
      options: field.options?.map((option) => ({ ...option, chosen: option.value === values[field.name] })),
    }));
    return { intro: this.#form.intro, fields, ...outcome } as Application.RenderContext;
  }

  protected override _replaceHTML(drawn: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    if (!this.parts.fields) return super._replaceHTML(drawn, content, options);
    for (const [id, prior] of Object.entries(this.parts)) patchPart(prior, drawn[id] ?? prior);
  }

  /** A burst of changes is drawn once. */
  #redraw(): void {
    if (this.#isStale) return;
    this.#isStale = true;
    void this.render();
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.#hooks = WORLD_HOOKS.map((hook) => Hooks.on(hook, () => this.#redraw()));
    this.element.addEventListener("input", ({ target }) => {
      const { name, type, checked, value } = ((target as Element).closest("select") ?? target) as HTMLInputElement;
      const field = this.#form.fields.find((each) => fieldName(each.name) === name);
      if (field) this.#entered.set(field.name, type === "checkbox" && !checked ? "" : value);
      this.#redraw();
    });
    this.element.querySelector<HTMLElement>("[type=submit]")?.focus();
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    WORLD_HOOKS.forEach((hook, index) => Hooks.off(hook, this.#hooks[index] ?? 0));
    this.#resolve(undefined);
  }

  static async #onSubmit(this: RollDialog): Promise<void> {
    const outcome = this.#refresh();
    const values = this.#values();
    // No hook tells of some changes, such as a module's own, so they are shown now in place of the roll. That is done
    // only once in a row, in case a module's modifier is different every time.
    this.#hasHeldBack = !this.#hasHeldBack && !this.#isStale && this.#shown !== JSON.stringify([values, outcome]);
    if (this.#hasHeldBack || "error" in outcome) return this.#redraw();
    this.#resolve(values);
    await this.close();
  }
}
