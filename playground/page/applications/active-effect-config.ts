import { getProperty, isV14 } from "../../core/boot.ts";
import { h } from "../dom.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import type { Options } from "./options.ts";

type Data = Record<string, unknown>;

/** In the order of v13's numbers. */
const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const changesPath = (): string => (isV14() ? "system.changes" : "changes");

function changeRow({ key = "", mode = 2, type = MODES[Number(mode)], value = "" }: Data, index: number): HTMLElement {
  const field = (part: string): { name: string; "aria-label": string } => ({
    name: `rows.${index}.${part}`,
    "aria-label": `Change ${index + 1}: ${part}`,
  });
  const types = isV14() ? [...MODES, "subtract"] : MODES;
  return h(
    "div",
    { class: "form-group", style: "display: grid; grid-template-columns: 3fr 7rem 4rem; gap: 0.5rem" },
    h("input", { ...field("key"), type: "text", value: String(key), placeholder: "system.armour" }),
    h("select", field("type"), ...types.map((each) => h("option", { selected: each === type }, each))),
    h("input", { ...field("value"), type: "text", value: typeof value === "string" ? value : JSON.stringify(value) }),
  );
}

/** Edits an effect's name and changes, with one blank row for a new change. Foundry's own sheet edits much more. */
export class ActiveEffectConfig extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Options = {
    classes: ["active-effect-config"],
    position: { width: 480 },
    window: { contentClasses: ["standard-form"] },
    form: { closeOnSubmit: true },
  };

  get #changes(): Data[] {
    return (getProperty(this.document._source, changesPath()) ?? []) as Data[];
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const name = h("input", { type: "text", name: "name", value: String(this.document.name), required: true });
    return [
      h("label", {}, "Name", name),
      h("fieldset", {}, h("legend", {}, "Changes"), ...[...this.#changes, {}].map(changeRow)),
      h("button", { type: "submit" }, "Submit changes"),
    ];
  }

  override _replaceHTML(result: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...result);
  }

  override async _processSubmitData(_event: Event, _form: HTMLFormElement, { name, rows }: Data): Promise<void> {
    const changes = Object.values(rows as Record<string, Data>).flatMap(({ key, type, value }, index) => {
      const how = isV14() ? { type } : { mode: MODES.indexOf(String(type)) };
      return key ? [{ ...this.#changes[index], key, value, ...how }] : [];
    });
    await this.document.update({ name, [changesPath()]: changes });
  }
}
