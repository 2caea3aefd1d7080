import { isV14 } from "../../core/release.ts";
import { h } from "../dom.ts";
import { iconButton } from "../icon.ts";
import { cleanHTML } from "./clean-html.ts";

/** Foundry's rich-text element as a form sees it, with a plain editable area in place of the ProseMirror editor. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  #value: string | undefined;
  #enriched = "";
  #editor: HTMLElement | undefined;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.#value ?? this.getAttribute("value") ?? "";
  }

  get open(): boolean {
    return this.#editor !== undefined;
  }

  /** Only a toggled editor opens and closes, and closing it saves. */
  set open(open: boolean) {
    if (open === this.open || !this.hasAttribute("toggled")) return;
    if (open) this.#draw(true);
    else this.#save();
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  connectedCallback(): void {
    if (this.#value !== undefined) return;
    this.#value = this.value;
    this.#enriched = this.innerHTML;
    this.classList.add("editor", "prosemirror");
    this.#draw(!this.hasAttribute("toggled"));
  }

  /** An open editor saves as it leaves the page, so its `change` can come after its sheet has closed. */
  disconnectedCallback(): void {
    if (this.open) this.#save();
  }

  /** Only v14 has this. */
  get save(): (() => void) | undefined {
    return isV14() ? () => this.#save() : undefined;
  }

  formDisabledCallback(): void {
    if (this.#value !== undefined) this.#draw(!this.hasAttribute("toggled"));
  }

  #draw(editing: boolean): void {
    const content = h("div", { class: "editor-content" });
    this.#editor = editing && !this.disabled ? content : undefined;
    this.toggleAttribute("open", this.open);
    this.classList.toggle("active", this.open);
    this.classList.toggle("inactive", !this.open);
    content.innerHTML = this.open ? cleanHTML(this.value) : this.#enriched || cleanHTML(this.value);
    if (!this.open) {
      const onclick = (): void => {
        this.#draw(true);
        this.#editor?.focus();
      };
      const toggle = iconButton("edit", "Edit text", { class: "pg-icon-button toggle", onclick });
      return this.replaceChildren(content, ...(this.disabled ? [] : [toggle]));
    }
    Object.assign(content, { contentEditable: "true", role: "textbox", ariaMultiLine: "true" });
    content.ariaLabel = this.ariaLabel ?? "Text";
    content.addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#save();
    });
    this.replaceChildren(content, h("button", { type: "button", class: "save", onclick: () => this.#save() }, "Save"));
  }

  #save(): void {
    const value = cleanHTML(this.#editor?.innerHTML ?? this.value);
    const changed = value !== this.#value;
    this.#value = value;
    if (changed) this.#enriched = value;
    if (this.hasAttribute("toggled")) this.#draw(false);
    if (changed) this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
