const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export type Context = foundry.applications.api.ApplicationV2.RenderContext;

/** A window with one part, `body`, whose fields hold what has been entered until it is submitted. */
export class FormWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: object = { tag: "form", classes: ["tirada", "tirada-form-window"] };

  /** Not Foundry's `FormDataExtended`, which gives the fields that share a name as one string. */
  protected get fields(): FormData {
    return new FormData(this.element as HTMLFormElement);
  }

  /** Draws the body afresh. Read the fields first. */
  protected async drawBody(): Promise<void> {
    await this.render({ parts: ["body"] });
  }

  /** Foundry renders a window again to detach it, and a module may too. That must not empty the fields. */
  protected override _configureRenderOptions(options: { isFirstRender?: boolean; parts?: string[] }): void {
    const asked = options.parts;
    super._configureRenderOptions(options);
    if (!options.isFirstRender) options.parts = asked ?? [];
  }
}
