import { inform, warnOnRefusal } from "../notify.ts";
import { refuse } from "../../engine/rules-error.ts";
import { say } from "../../engine/text.ts";
import { canBeRolled } from "../roll/roll-item.ts";
import { entryOf } from "../roll/roll-members.ts";

const SLOTS = 50;

/** Puts a macro on the hotbar: in `slot`, or else where it already is or in the first free one. */
export async function placeMacro(name: string, img: string | null, command: string, slot?: number): Promise<void> {
  // Foundry calls `hotbarDrop` even on a locked hotbar.
  if (ui.hotbar?.locked) refuse("hotbar.locked");
  const known = game.macros.find((macro) => macro.command === command && macro.isAuthor);
  const slots = Array.from({ length: SLOTS }, (_, index) => index + 1);
  const macroIn = (each: number): unknown => game.macros.get(game.user.hotbar[each] ?? "");
  const chosen =
    slot ??
    slots.find((each) => known && macroIn(each) === known) ??
    slots.find((each) => !macroIn(each)) ??
    refuse("sheet.refusal.hotbar");
  const macro = known ?? (await Macro.implementation.create({ name, img, command, type: "script" }));
  if (!macro) return;
  await game.user.assignHotbarMacro(macro, chosen);
  if (slot === undefined) inform(say("sheet.onHotbar", { move: name, slot: chosen }));
}

/** Makes a macro that rolls an item which an actor holds. */
export function addToHotbar({ uuid, name, img }: Item.Implementation, slot?: number): Promise<void> {
  // Shift skips the dialog. A link to a macro passes its click as `scope.event`; on the hotbar it is the window's event.
  const options = "{ dialog: !(scope.event ?? globalThis.event)?.shiftKey }";
  const command = `await game.system.api.rollItem(${JSON.stringify(uuid)}, ${options});`;
  return placeMacro(name, img, command, slot);
}

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const { type, uuid } = data as { type?: string; uuid?: string };
    const drop = entryOf("hotbarDrops", type ?? "");
    if (drop) {
      void warnOnRefusal(() => drop(data as { uuid?: string }, Number(slot)));
      return false;
    }
    if (type !== "Item" || !uuid || uuid.startsWith("Compendium.")) return true;
    const item: unknown = fromUuidSync(uuid);
    if (!(item instanceof Item) || !item.actor) return true;
    if (!canBeRolled(item as Item.Implementation)) return true;
    // Foundry does not wait for a hook, so the answer cannot wait for the macro.
    void warnOnRefusal(() => addToHotbar(item as Item.Implementation, Number(slot)));
    return false;
  });
}
