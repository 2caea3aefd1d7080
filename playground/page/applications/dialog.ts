import { h, isElement, parseHTML } from "../dom.ts";
import { game } from "../../core/boot.ts";
import { cleanHTML } from "../ux/clean-html.ts";
import { FormDataExtended } from "../ux/form-data-extended.ts";
import { ApplicationV2 } from "./application.ts";
import type { Configuration, Options } from "./options.ts";

interface Button {
  action: string;
  label: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogOptions extends Options {
  content?: string | HTMLElement;
  modal?: boolean;
  buttons?: Button[];
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  rejectClose?: boolean;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  ok?: Partial<Button>;
  yes?: Partial<Button>;
  no?: Partial<Button>;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  declare readonly options: Readonly<Configuration & DialogOptions & { buttons: Button[] }>;

  override _initializeApplicationOptions(options: DialogOptions): Configuration {
    const { content = "" } = options;
    if (typeof content !== "string" && (content.tagName !== "DIV" || content.attributes.length)) {
      throw new Error("A dialog's content element must be a <div> without attributes.");
    }
    const merged = super._initializeApplicationOptions(options);
    if (!(merged.buttons as Button[] | undefined)?.length) throw new Error("A dialog needs at least one button.");
    // An element is taken as markup, so listeners attached to it beforehand are lost.
    return { ...merged, content: typeof content === "string" ? cleanHTML(content) : content.innerHTML };
  }

  override async _renderHTML(): Promise<HTMLFormElement> {
    const { buttons, content } = this.options;
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const controls = buttons.map((button) => {
      const { action, type = "submit", disabled, label } = button;
      const attributes = { type, disabled, class: button.class, autofocus: button === preferred };
      const control = h("button", { ...attributes, "data-action": action }, h("span", {}, game.i18n.localize(label)));
      control.addEventListener("click", (event) => {
        event.preventDefault();
        if (type !== "submit" || form.reportValidity()) void this._onSubmit(control, event);
      });
      return control;
    });
    const form = h(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off" },
      h("div", { class: "dialog-content standard-form" }, parseHTML(String(content))),
      h("footer", { class: "form-footer" }, ...controls),
    );
    form.addEventListener("submit", (event) => event.preventDefault());
    // Left to the browser, Enter would press the first button instead of the default one.
    form.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !isElement(event.target, "input")) return;
      event.preventDefault();
      controls.find((control) => control.autofocus)?.click();
    });
    return form;
  }

  override _replaceHTML(form: HTMLFormElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override _insertElement(element: HTMLDialogElement): void {
    super._insertElement(element);
    if (this.options.modal) element.showModal();
    else element.show();
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      void this.close();
    });
  }

  async _onSubmit(target: HTMLButtonElement, event: Event): Promise<this> {
    const button = this.options.buttons.find(({ action }) => action === target.dataset.action);
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static wait({ rejectClose = false, render, close, ...options }: DialogOptions = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, dialog: DialogV2): Promise<void> => {
        await options.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...options, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed without an answer."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...options }: DialogOptions = {}): Promise<unknown> {
    const answers = [
      { action: "yes", label: "Yes", callback: () => true, ...yes },
      { action: "no", label: "No", default: true, callback: () => false, ...no },
    ];
    return this.wait({ ...options, position: { width: 400, ...options.position }, buttons: [...answers, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...options }: DialogOptions = {}): Promise<unknown> {
    const answer = { action: "ok", label: "Confirm", default: true, ...ok };
    return this.wait({ ...options, position: { width: 400, ...options.position }, buttons: [answer, ...buttons] });
  }

  static input({ ok, ...options }: DialogOptions = {}): Promise<unknown> {
    const callback: Button["callback"] = (_event, button) => button.form && new FormDataExtended(button.form).object;
    return this.prompt({ ...options, ok: { callback, ...ok } });
  }
}
