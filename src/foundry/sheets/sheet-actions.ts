import { isSecondPress } from "../double-press.ts";
import { warnOnRefusal } from "../notify.ts";
import type { SheetAction } from "./sheet-part.ts";

type Handler<D> = (
  this: { document: D; isEditable: boolean },
  event: MouseEvent,
  control: HTMLElement,
) => Promise<void>;

/** Makes an action ignore the second half of a double click. */
export function once(action: SheetAction): SheetAction {
  return (actor, control, event) => {
    const row = control.closest<HTMLElement>("[data-item-id]");
    const what = [actor.uuid, control.dataset.action, control.dataset.id, row?.dataset.itemId].join();
    return isSecondPress(what, event) ? undefined : action(actor, control, event);
  };
}

/** Makes handlers for `DEFAULT_OPTIONS.actions`, which do nothing for a user who may not edit the sheet. */
export function ownerActions<D = Actor.Implementation>(
  actions: Record<string, SheetAction<D>>,
): Record<string, Handler<D>> {
  const handlerOf = (action: SheetAction<D>): Handler<D> =>
    async function (event, control) {
      if (this.isEditable) await warnOnRefusal(() => action(this.document, control, event));
    };
  return Object.fromEntries(Object.entries(actions).map(([name, action]) => [name, handlerOf(action)]));
}
