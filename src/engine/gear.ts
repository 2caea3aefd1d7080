import { parseFormula, printFormula } from "./formula.ts";
import type { Move } from "./move.ts";
import type { Sheet, SheetItem } from "./actor-snapshot.ts";

export function atHand({ system }: SheetItem): boolean {
  return system.condition !== "lost" && system.quantity !== 0;
}

export function inUse(item: SheetItem): boolean {
  return atHand(item) && item.system.equipped === true;
}

export function armourOf(sheet: Sheet): number {
  return sheet.items.filter(inUse).reduce((sum, item) => sum + (item.system.armour ?? 0), sheet.system.armour);
}

/** The weapons that suit a move, the readiest first. A thrown weapon also serves at close quarters. */
export function weaponsFor(sheet: Sheet, uses: Exclude<Move["uses"], "spell" | undefined>): SheetItem[] {
  const suits = ({ system: { weapon } }: SheetItem): boolean =>
    Boolean(weapon) && (uses === "weapon" || weapon === uses || weapon === "thrown");
  const rank = ({ system }: SheetItem): number =>
    (system.empty ? 4 : 0) + (system.equipped ? 0 : 2) + (system.weapon === "thrown" ? 1 : 0);
  return sheet.items.filter((item) => atHand(item) && suits(item)).sort((a, b) => rank(a) - rank(b));
}

/** The damage that an actor deals with a weapon, or with none. Throws if it is blank or unreadable. */
export function damageOf({ system }: Sheet, weapon?: SheetItem): string {
  const own = weapon?.system.damage?.trim() ?? "";
  const addsToWielder = /^(?:[+\-\u2010-\u2015\u2212]|$)/.test(own);
  const base = addsToWielder ? printFormula(parseFormula(system.damage, system.attributes)) : "";
  return printFormula(parseFormula(`${base} ${own}`.trim(), system.attributes));
}
