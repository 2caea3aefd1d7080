import { parseHTML } from "../dom.ts";
import type { ApplicationV2 } from "./application.ts";
import type { Context, FormConfiguration, RenderOptions } from "./options.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
  forms?: Record<string, FormConfiguration>;
}

interface PartState {
  focus?: string;
  scrollPositions?: [HTMLElement, number, number][];
}

function within(element: HTMLElement, selector: string): HTMLElement | null {
  return selector ? element.querySelector(selector) : element;
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      const { PARTS } = this.constructor as typeof HandlebarsApplication;
      return Object.fromEntries(Object.entries(PARTS).map(([id, part]) => [id, { ...part }]));
    }

    #descriptor(id: string): Part {
      const part = this.#descriptors[id];
      if (!part) throw new Error(`"${id}" is not a template part of ${this.constructor.name}.`);
      return part;
    }

    override async _preRender(context: Context, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((id) => this.#descriptor(id));
      await loadTemplates(parts.flatMap((part) => [part.template, ...(part.templates ?? [])]));
    }

    async _preparePartContext(partId: string, context: Context, _options: RenderOptions): Promise<Context> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: Context, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#descriptor(id);
        const html = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
        const fragment = document.importNode(parseHTML(part.root ? `<div>${html}</div>` : html), true);
        const [element, second] = fragment.children;
        if (!(element instanceof HTMLElement) || second) {
          throw new Error(`Template part "${id}" must render a single HTML element.`);
        }
        element.dataset.applicationPart = id;
        if (part.id) element.id = `${this.id}-${part.id}`;
        element.classList.add(...(part.classes ?? []));
        rendered[id] = element;
      }
      return rendered;
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [id, fresh] of Object.entries(result)) {
        const { root } = this.#descriptor(id);
        const prior = this.#parts[id];
        const state: PartState = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior?.parentElement) prior.replaceWith(fresh);
        else content.append(fresh);
        const element = root ? content : fresh;
        this.#parts[id] = element;
        if (prior) this._syncPartState(id, element, prior, state);
        this._attachPartListeners(id, element, options);
      }
    }

    _preSyncPartState(partId: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      const { activeElement } = prior.ownerDocument;
      const focused = prior.contains(activeElement) ? activeElement : null;
      const name = focused?.getAttribute("name");
      // Foundry does not escape the id, so one with a dot or a colon loses the focus or throws (its issue 11119).
      if (focused?.id) state.focus = `#${focused.id}`;
      else if (focused && name) state.focus = `${focused.tagName}[name="${CSS.escape(name)}"]`;
      state.scrollPositions = (this.#descriptor(partId).scrollable ?? []).flatMap((selector) => {
        const [before, after] = [within(prior, selector), within(fresh, selector)];
        return before && after ? [[after, before.scrollTop, before.scrollLeft] as [HTMLElement, number, number]] : [];
      });
    }

    _syncPartState(_partId: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) fresh.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [element, top, left] of state.scrollPositions ?? []) element.scrollTo(left, top);
    }

    _attachPartListeners(partId: string, element: HTMLElement, _options: RenderOptions): void {
      for (const [selector, config] of Object.entries(this.#descriptor(partId).forms ?? {})) {
        const form = element.matches(selector) ? element : element.querySelector(selector);
        form?.addEventListener("submit", (event) => void this._onSubmitForm(config, event));
        form?.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }

    override _tearDown(options: object): void {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}
