import type { Worded } from "../engine/text.ts";
import { shippedRulesets } from "../games/index.ts";

/** One of the system's own icons, by its name or by a shipped id such as `dungeon.melee`. */
export function icon(name: string): string {
  return `systems/tirada/assets/icons/${name.replace(".", "/")}.svg`;
}

const shippedMoves = new Set(
  shippedRulesets.flatMap(({ moves, actions = [] }) => [...moves, ...actions]).map(({ id }) => id),
);

export function moveIcon({ id, basedOn = id }: Worded): string {
  return icon(shippedMoves.has(basedOn) ? basedOn : "move");
}

export function stateIcon(state: string): string {
  const owner = shippedRulesets.find(({ states }) => states.some(({ id }) => id === state));
  return icon(owner ? `${owner.id}.${state}` : "state");
}

const CONVEYANCE_ICONS: Record<string, string> = { mount: "mount", boat: "eidos.dorna", submarine: "eidos.submarine" };

/** The icon of an item that has not been given one. `kind` is a conveyance's. */
export function itemIcon(type: string, kind: unknown): string {
  return icon((type === "conveyance" && CONVEYANCE_ICONS[String(kind)]) || type);
}
