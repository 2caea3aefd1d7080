import { inform } from "../../../foundry/notify.ts";
import { inWords } from "../../../foundry/words.ts";
import { refuse } from "../../../engine/rules-error.ts";
import { say } from "../../../engine/text.ts";
import type { Context } from "../../../foundry/apps/form-window.ts";
import { clipboardText } from "./clipboard-text.ts";
import { HomebrewWindow, template } from "./homebrew-window.ts";
import { entryViews, type EntryView } from "./preview.ts";
import { readSources, type Found } from "./read-sources.ts";
import { listStored, removeRuleset } from "./stored-rulesets.ts";
import { writeEntries } from "./write-entries.ts";

interface ImportContext extends Context {
  /** What was read, once the GM has asked for the preview. */
  found: { warnings: string[]; entries: EntryView[]; unfolded: boolean } | undefined;
  stored: ReturnType<typeof listStored>;
}

/** With more entries than this, each starts folded. */
const MOST_UNFOLDED = 12;

/** Reads pasted text or files, and shows what they hold. Nothing is written until the GM has seen that. */
export class ImportDialog extends HomebrewWindow {
  static override DEFAULT_OPTIONS = {
    position: { width: 620 },
    window: { title: "TIRADA.share.import" },
    form: { handler: ImportDialog.#onSubmit },
    actions: { back: ImportDialog.#onBack, choose: ImportDialog.#onChoose, remove: ImportDialog.#onRemove },
  };

  static override PARTS = {
    body: { template: template("import"), templates: [template("entry"), template("ticks")], scrollable: [".sources"] },
  };

  #text = "";
  #found: Found | undefined;

  protected override async _prepareContext(): Promise<ImportContext> {
    const found = this.#found && {
      warnings: this.#found.warnings.map(inWords),
      entries: entryViews(this.#found.entries),
      unfolded: this.#found.entries.length <= MOST_UNFOLDED,
    };
    return { found, stored: listStored() };
  }

  protected override async _onRender(_context: unknown, { parts }: { parts?: string[] }): Promise<void> {
    if (!parts?.length) return;
    const body = this.element.querySelector<HTMLElement>(".body");
    const field = this.element.querySelector("textarea");
    const picker = this.element.querySelector<HTMLInputElement>("[type=file]");
    body?.addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    body?.addEventListener("drop", (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (!files.length) return;
      event.preventDefault();
      event.stopPropagation();
      void this.attempt(() => this.#read(files));
    });
    picker?.addEventListener("change", () => {
      const files = [...(picker.files ?? [])];
      // Choosing the same file again, once it is mended, must be a change too.
      picker.value = "";
      if (files.length) void this.attempt(() => this.#read(files));
    });
    field?.addEventListener("paste", (event) => {
      const text = clipboardText(event.clipboardData?.getData("text/html") ?? "");
      if (!text) return;
      event.preventDefault();
      field.setRangeText(text, field.selectionStart, field.selectionEnd, "end");
    });
    // In markup, a first empty line would be lost, and the line numbers of errors with it.
    if (field) field.value = this.#text;
    (field ?? this.element.querySelector<HTMLElement>(".scroll"))?.focus({ preventScroll: true });
  }

  #keepText(): string {
    return (this.#text = this.element.querySelector("textarea")?.value ?? this.#text);
  }

  async #read(source: string | File[]): Promise<void> {
    this.#keepText();
    this.#found = await readSources(source);
    await this.drawBody();
  }

  async #write({ entries }: Found): Promise<void> {
    const [chosen, copies] = ["chosen", "copy"].map((name) => new Set(this.fields.getAll(name).map(Number)));
    const wanted = entries.flatMap((entry, index) =>
      chosen?.has(index) ? [{ ...entry, copy: copies?.has(index) }] : [],
    );
    if (!wanted.length) refuse("share.noneChosen");
    const counts = await writeEntries(wanted);
    if (!counts) return;
    inform(say("share.done", counts));
    await this.close();
  }

  static #onSubmit(this: ImportDialog): Promise<void> {
    return this.attempt(() => (this.#found ? this.#write(this.#found) : this.#read(this.#keepText())));
  }

  static async #onBack(this: ImportDialog): Promise<void> {
    this.#found = undefined;
    await this.drawBody();
  }

  static #onChoose(this: ImportDialog): void {
    this.element.querySelector<HTMLElement>("[type=file]")?.click();
  }

  static #onRemove(this: ImportDialog, _event: Event, button: HTMLElement): Promise<void> {
    return this.attempt(async () => {
      await removeRuleset(button.dataset.id ?? "");
      this.#keepText();
      await this.drawBody();
    });
  }
}
