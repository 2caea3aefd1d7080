import { isUsingDetachedWindow, renderBeside } from "./detached-windows.ts";
import { inWords, t } from "./words.ts";
import type { Text } from "../engine/text.ts";

/** Foundry's `DialogV2`, whose `confirm` and `input` open in the window that the user is working in. */
export function dialogClass(): typeof foundry.applications.api.DialogV2 {
  const { DialogV2 } = foundry.applications.api;
  if (!isUsingDetachedWindow()) return DialogV2;
  // Those calls take no render options, so the dialog finds its own place.
  class DialogBeside extends DialogV2 {
    #placed = false;

    override async render(options?: object | boolean): Promise<this> {
      if (this.#placed) return super.render(typeof options === "object" ? options : { force: options === true });
      this.#placed = true;
      await renderBeside(this);
      return this;
    }
  }
  return DialogBeside as typeof DialogV2;
}

/** Asks before something that cannot be undone. `verb` is the title and the button that agrees. */
export async function confirm(verb: string, question: Text): Promise<boolean> {
  const answer = await dialogClass().confirm({
    window: { title: verb },
    classes: ["tirada-question"],
    content: `<p>${foundry.utils.escapeHTML(inWords(question))}</p>`,
    yes: { label: verb },
    no: { label: t("sheet.cancel") },
  });
  return answer === true;
}
