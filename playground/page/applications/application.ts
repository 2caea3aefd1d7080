import { track } from "../activity.ts";
import { closest, h, isElement } from "../dom.ts";
import { game, Hooks, isV14 } from "../../core/boot.ts";
import { iconButton } from "../icon.ts";
import { FormDataExtended } from "../ux/form-data-extended.ts";
import { notifications } from "../ux/notifications.ts";
import { detached, leaveWindow, naturalise, onEveryDocument, openWindow } from "./detached.ts";
import { mergeOptions } from "./options.ts";
import type {
  Configuration,
  Context,
  FormConfiguration,
  HeaderControl,
  Options,
  Position,
  RenderOptions,
  TabsConfiguration,
} from "./options.ts";
import { fitOnScreen, onHandleDrag } from "./window-position.ts";

export const instances = new Map<string, ApplicationV2>();

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 } as const;
let lastId = 0;
let topZ = 100;

type Frame = Partial<
  Record<"header" | "title" | "icon" | "close" | "controls" | "controlsDropdown" | "content", HTMLElement>
>;

export class ApplicationV2 extends EventTarget {
  static RENDER_STATES = STATES;
  static TABS: Record<string, TabsConfiguration> = {};
  static DEFAULT_OPTIONS: Options = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      minimizable: true,
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* (Object.getPrototypeOf(this) as typeof ApplicationV2).inheritanceChain();
  }

  readonly options: Readonly<Configuration>;
  position: Position;
  tabGroups: Record<string, string | null> = {};
  #element: HTMLElement | null = null;
  #frame: Frame = {};
  #state: number = STATES.NONE;
  #queue: Promise<unknown> = Promise.resolve();
  #opener: HTMLElement | null = null;
  #windowId: string | undefined;
  #parent: ApplicationV2 | undefined;

  constructor(options: Options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  /** Gives every application what v14 adds. */
  static addDetaching(): void {
    const members: ThisType<ApplicationV2> = {
      detachWindow(options: RenderOptions = {}) {
        return this.render({ ...options, window: { detached: true } });
      },
      attachWindow(options: RenderOptions = {}) {
        return this.render({ ...options, window: { detached: false } });
      },
      renderChild(app: ApplicationV2, options: RenderOptions = {}) {
        app.#parent = this;
        const windowId = this.#windowId;
        return app.render({ force: true, ...options, window: windowId ? { windowId } : { detached: false } });
      },
    };
    Object.assign(this.prototype, members);
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return game.i18n.localize(this.options.window.title);
  }

  /** Null until the first render and after closing, whatever the type says, as in Foundry. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get form(): HTMLFormElement | null {
    return isElement(this.#element, "form") ? this.#element : null;
  }

  get classList(): DOMTokenList {
    return this.element.classList;
  }

  get window(): Frame & { windowId?: string | undefined } {
    return isV14() ? { ...this.#frame, windowId: this.#windowId } : this.#frame;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get minimized(): boolean {
    return this.#element?.classList.contains("minimized") ?? false;
  }

  get #children(): ApplicationV2[] {
    return [...instances.values()].filter((app) => app.#parent === this);
  }

  get #class(): typeof ApplicationV2 {
    return this.constructor as typeof ApplicationV2;
  }

  _initializeApplicationOptions(options: Options): Configuration {
    const chain = [...(this.constructor as typeof ApplicationV2).inheritanceChain()].reverse();
    const defaults = chain.filter((cls) => Object.hasOwn(cls, "DEFAULT_OPTIONS")).map((cls) => cls.DEFAULT_OPTIONS);
    const merged = [...defaults, options].reduce(mergeOptions, { uniqueId: String(++lastId) }) as Configuration;
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  render(options: boolean | RenderOptions = {}, more: RenderOptions = {}): Promise<this> {
    const own = typeof options === "boolean" ? { ...more, force: options } : { ...options };
    return this.#enqueue(() => this.#render(own));
  }

  close(options: Record<string, unknown> = {}): Promise<this> {
    return this.#enqueue(() => this.#close(options));
  }

  #enqueue(step: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(step);
    this.#queue = done.catch(() => undefined);
    return track(done.then(() => this));
  }

  async #render(options: RenderOptions): Promise<void> {
    options.isFirstRender = !this.#element;
    if (options.isFirstRender && !options.force) return;
    try {
      if (this._canRender(options) === false) return;
    } catch (error) {
      notifications.warn((error as Error).message);
      return;
    }
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = STATES.RENDERING;
    try {
      const result = await this._renderHTML(context, options);
      if (options.isFirstRender) await this.#open(options);
      this._replaceHTML(result, this.#frame.content ?? this.element, options);
    } catch (error) {
      this.#state = STATES.ERROR;
      throw new Error(`Failed to render Application "${this.id}": ${(error as Error).message}`, { cause: error });
    }
    if (options.isFirstRender) this._insertElement(this.element);
    this._updateFrame(options);
    this.#state = STATES.RENDERED;
    if (isV14()) await this.#changeWindow(options);
    this.setPosition(options.position);
    if (options.force) {
      await this.maximize();
      this.bringToFront();
    }
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#announce("render", this.element, context, options);
    await this._postRender(context, options);
    if (options.isFirstRender && this.hasFrame && !this.element.contains(this.element.ownerDocument.activeElement)) {
      (this.element.querySelector<HTMLElement>("[autofocus]") ?? this.element).focus();
    }
  }

  async #open(options: RenderOptions): Promise<void> {
    const page = detached.windows.get(options.window?.windowId ?? "")?.window.document ?? document;
    this.#opener = page.activeElement as HTMLElement | null;
    this.#element = await this._renderFrame(options);
    instances.set(this.id, this);
    this._attachFrameListeners();
  }

  /** `detached` asks for a new window or for the main one, and `windowId` alone for one that is open. */
  async #changeWindow({ window: wanted = {} }: RenderOptions): Promise<void> {
    if (wanted.detached === undefined && !wanted.windowId) return;
    if (!wanted.detached) return this.#moveTo(wanted.detached === false ? undefined : wanted.windowId);
    if (!this.hasFrame) throw new TypeError("Cannot read properties of null (reading 'y'): no frame to detach.");
    this.setPosition();
    this.#parent = undefined;
    const source = detached.windows.get(wanted.windowId ?? "")?.window;
    this.#moveTo(await openWindow(this.title, this.element.getBoundingClientRect(), source));
  }

  #moveTo(windowId: string | undefined): void {
    const from = this.#windowId;
    if (from === windowId) return;
    const to = detached.windows.get(windowId ?? "");
    this.#windowId = to && windowId;
    this.element.classList.toggle("pg-fills-window", to?.applications.size === 0);
    to?.applications.set(this.id, this);
    (to?.window.document ?? document).body.append(this.element);
    naturalise(this.element);
    const { left: _left, top: _top, ...size } = this.position;
    this.position = size;
    this.setPosition();
    this._updateFrame({ window: { controls: true } });
    for (const child of this.#children) child.#moveTo(windowId);
    leaveWindow(from, this);
  }

  async #close(options: Record<string, unknown>): Promise<void> {
    if (!this.#element) return;
    await this._preClose(options);
    this.#state = STATES.CLOSING;
    const hadFocus = this.#element.contains(this.#element.ownerDocument.activeElement);
    for (const child of this.#children) void child.close();
    this._tearDown(options);
    this.#state = STATES.CLOSED;
    leaveWindow(this.#windowId, this);
    this.#windowId = this.#parent = undefined;
    if (hadFocus) this.#opener?.focus();
    this._onClose(options);
    this.#announce("close");
  }

  #announce(event: string, ...args: unknown[]): void {
    this.dispatchEvent(new Event(event));
    for (const { name } of this.#class.inheritanceChain()) if (name) Hooks.callAll(event + name, this, ...args);
  }

  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) options.window = { title: this.title, controls: true, ...options.window };
    const [onlyGroup] = Object.keys(this.#class.TABS);
    if (typeof options.tab === "object") Object.assign(this.tabGroups, options.tab);
    else if (options.tab && onlyGroup) this.tabGroups[onlyGroup] = options.tab;
  }

  async _prepareContext(_options: RenderOptions): Promise<Context> {
    const [group, ...others] = Object.keys(this.#class.TABS);
    return group && !others.length ? { tabs: this._prepareTabs(group) } : {};
  }

  _getTabsConfig(group: string): TabsConfiguration | null {
    return this.#class.TABS[group] ?? null;
  }

  _prepareTabs(group: string): Record<string, Context> {
    const { tabs, initial = null, labelPrefix } = this._getTabsConfig(group) ?? { tabs: [] };
    this.tabGroups[group] ??= initial;
    const prepared = tabs.map((tab) => {
      const active = this.tabGroups[group] === tab.id;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      const label = tab.label ?? (labelPrefix ? `${labelPrefix}.${tab.id}` : undefined);
      return [tab.id, { ...tab, group, active, cssClass, label }] as const;
    });
    return Object.fromEntries(prepared);
  }

  changeTab(tab: string, group: string, { force = false }: { force?: boolean; event?: Event } = {}): void {
    if (!tab || !group) throw new Error("changeTab needs both a tab and its group.");
    if (this.tabGroups[group] === tab && !force) return;
    const links = [...this.element.querySelectorAll<HTMLElement>(`.tabs [data-group="${group}"][data-tab]`)];
    if (!links.some((link) => link.dataset.tab === tab)) {
      throw new Error(`No element inside ".tabs" has the group "${group}" and the tab "${tab}".`);
    }
    for (const element of [...links, ...this.element.querySelectorAll<HTMLElement>(`.tab[data-group="${group}"]`)]) {
      element.classList.toggle("active", element.dataset.tab === tab);
    }
    this.tabGroups[group] = tab;
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const { tag, classes, window: settings } = this.options;
    const element = h(tag as "div", { id: this.id, class: classes.join(" ") });
    if (element instanceof HTMLFormElement) element.autocomplete = "off";
    if (!this.hasFrame) return element;
    const title = h("h1", { class: "window-title", id: `${this.id}-window-title` });
    const control = (action: string): Record<string, string> => ({
      class: "header-control pg-icon-button",
      "data-action": action,
    });
    const controls = iconButton("more", "More controls", control("toggleControls"));
    const close = iconButton("close", "Close window", control("close"));
    const header = h("div", { class: "window-header" }, title, controls, close);
    const controlsDropdown = h("menu", { class: "controls-dropdown", hidden: true });
    const content = h(settings.contentTag as "div", {
      class: ["window-content", ...settings.contentClasses].join(" "),
    });
    element.append(header, controlsDropdown, content);
    element.tabIndex = -1;
    element.setAttribute("aria-labelledby", title.id);
    if (tag === "div") element.setAttribute("role", "dialog");
    if (settings.resizable) element.append(h("div", { class: "window-resize-handle" }));
    this.#frame = { header, title, close, controls, controlsDropdown, content };
    return element;
  }

  _getHeaderControls(): HeaderControl[] {
    const moves = [
      { action: "detach", label: "Detach", visible: !this.#windowId || Boolean(this.#parent) },
      { action: "attach", label: "Attach", visible: Boolean(this.#windowId) && !this.#parent },
    ];
    return [...(isV14() ? moves : []), ...this.options.window.controls];
  }

  *_headerControlsButtons(): Generator<HeaderControl> {
    const controls = this._getHeaderControls();
    for (const { name } of this.#class.inheritanceChain()) Hooks.callAll(`getHeaderControls${name}`, this, controls);
    yield* controls.filter(({ visible = true }) => (typeof visible === "function" ? visible.call(this) : visible));
  }

  _updateFrame(options: RenderOptions): void {
    const { title, controls, controlsDropdown } = this.#frame;
    if (title && options.window?.title !== undefined) title.textContent = options.window.title;
    if (!controls || !controlsDropdown || !options.window?.controls) return;
    const entries = [...this._headerControlsButtons()].map(({ action, label }) =>
      h("li", {}, h("button", { type: "button", "data-action": action }, game.i18n.localize(label))),
    );
    controlsDropdown.replaceChildren(...entries);
    controls.hidden = !entries.length;
  }

  _insertElement(element: HTMLElement): void {
    const prior = document.getElementById(element.id);
    if (prior) prior.replaceWith(element);
    else document.body.append(element);
  }

  _tearDown(_options: object): void {
    this.#element?.remove();
    this.#element = null;
    this.#frame = {};
    if (instances.get(this.id) === this) instances.delete(this.id);
  }

  setPosition(position: Position = {}): Position | undefined {
    if (!this.options.window.positioned || !this.#element) return undefined;
    this.position = fitOnScreen(this.#element, { ...this.position, ...position });
    Object.assign(this.#element.style, { left: `${this.position.left}px`, top: `${this.position.top}px` });
    this._onPosition(this.position);
    return this.position;
  }

  bringToFront(): void {
    if (!this.#element || !this.hasFrame || this.position.zIndex === topZ) return;
    this.position.zIndex = ++topZ;
    this.#element.style.zIndex = String(topZ);
  }

  async minimize(): Promise<void> {
    if (this.options.window.minimizable) this.#element?.classList.add("minimized");
  }

  async maximize(): Promise<void> {
    this.#element?.classList.remove("minimized");
    this.setPosition();
  }

  async toggleControls(expanded?: boolean): Promise<void> {
    const menu = this.#frame.controlsDropdown;
    if (menu) menu.hidden = !(expanded ?? menu.hidden);
  }

  _attachFrameListeners(): void {
    const { element } = this;
    element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    element.addEventListener("focusin", () => this.bringToFront());
    element.addEventListener("click", (event) => this.#onClick(event));
    element.addEventListener("contextmenu", (event) => this.#onClick(event));
    if (this.form) {
      element.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
      element.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
    }
    const { header } = this.#frame;
    if (!header) return;
    header.addEventListener("dblclick", () => void (this.minimized ? this.maximize() : this.minimize()));
    onHandleDrag(header, () => {
      const { left = 0, top = 0 } = this.position;
      return (dx, dy) => this.setPosition({ left: left + dx, top: top + dy });
    });
    const corner = element.querySelector<HTMLElement>(".window-resize-handle");
    if (!corner) return;
    onHandleDrag(corner, () => {
      const { offsetWidth, offsetHeight } = element;
      return (dx, dy) => this.setPosition({ width: offsetWidth + dx, height: offsetHeight + dy });
    });
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    const name = target?.dataset.action;
    if (!target || !name) return;
    if (event.button === 0) {
      if (name === "close") return void this.close();
      if (name === "toggleControls") return void this.toggleControls();
      if (name === "tab") return this._onClickTab(event);
    }
    void this.toggleControls(false);
    if (isV14() && event.button === 0 && (name === "detach" || name === "attach")) {
      return void this.render({ window: { detached: name === "detach" } }).catch(notifications.error);
    }
    const action = this.options.actions[name];
    if (!action) return this._onClickAction(event, target);
    const { handler, buttons } = typeof action === "function" ? { handler: action, buttons: [0] } : action;
    if (buttons.includes(event.button)) handler.call(this, event, target);
  }

  _onClickTab(event: MouseEvent): void {
    const { tab = "", group = "" } = closest(event, "[data-tab]")?.dataset ?? {};
    this.changeTab(tab, group, { event });
  }

  async _onSubmitForm(config: FormConfiguration, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await config.handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      notifications.error(error as Error);
      return;
    }
    if (config.closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(config: FormConfiguration, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async submit(options: object = {}): Promise<void> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.constructor.name} has no top-level form with a handler to submit.`);
    await handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }

  async _renderHTML(_context: Context, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML.`);
  }

  _canRender(_options: RenderOptions): false | void {}
  async _preFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: object): Promise<void> {}
  _onClose(_options: object): void {}
  _onPosition(_position: Position): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}
}

/** Escape leaves a text field first, and otherwise closes every framed window, detached ones too. */
export function watchWindows(): void {
  if (isV14()) {
    ApplicationV2.addDetaching();
    Object.assign(Reflect.get(globalThis, "foundry").applications, { detached });
  }
  const onKey = (page: Document, event: KeyboardEvent): void => {
    if (event.key !== "Escape" || event.defaultPrevented || page.querySelector(":popover-open")) return;
    const field = closest(event, "input, textarea, select, [contenteditable]");
    if (field) return field.closest<HTMLElement>(".application")?.focus();
    for (const app of instances.values()) if (app.hasFrame) void app.close({ closeKey: true });
  };
  onEveryDocument((page) => page.addEventListener("keydown", (event) => onKey(page, event)));
  window.addEventListener("resize", () => instances.forEach((app) => app.setPosition()));
}
