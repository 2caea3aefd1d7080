import { confirm } from "../confirm.ts";
import { renderBeside } from "../detached-windows.ts";
import { icon } from "../icons.ts";
import { t } from "../words.ts";
import { refuse } from "../../engine/rules-error.ts";
import { say } from "../../engine/text.ts";
import type { SheetAction } from "./sheet-part.ts";

type Owner = Actor.Implementation;

function findEffect(actor: Owner, control: HTMLElement): ActiveEffect.Implementation | undefined {
  const uuid = control.closest<HTMLElement>("[data-effect]")?.dataset.id;
  return [...actor.allApplicableEffects()].find((effect) => effect.uuid === uuid);
}

function effectAt(actor: Owner, control: HTMLElement): ActiveEffect.Implementation {
  return findEffect(actor, control) ?? refuse("sheet.refusal.gone");
}

export const effectActions: Record<string, SheetAction> = {
  async createEffect(actor) {
    const data = { name: t("effectList.new"), img: icon("state") };
    const [effect] = await actor.createEmbeddedDocuments("ActiveEffect", [data]);
    await renderBeside(effect?.sheet);
  },
  editEffect: (actor, control) => renderBeside(effectAt(actor, control).sheet),
  toggleEffect(actor, control) {
    const effect = effectAt(actor, control);
    return effect.update({ disabled: !effect.disabled });
  },
  async deleteEffect(actor, control) {
    const { name, parent } = effectAt(actor, control);
    const question =
      parent instanceof Item
        ? say("effectList.askDelete", { name, item: parent.name })
        : say("sheet.askDelete", { name });
    if (await confirm(t("sheet.delete"), question)) await findEffect(actor, control)?.delete();
  },
};
