import { ACCIDENTS } from "./accidents.ts";
import { DIE, HOUSE_ROWS, TOTALS, type DamageRow } from "./damage-rows.ts";
import { DRIFTS, EVENTS } from "./rolls.ts";

/** A range of totals, both ends included, and the key of its words. */
export interface TableRow {
  range: [number, number];
  key: string;
}

/** A table to draw from by hand. Only a damage table has a `modifier`. */
export interface Table {
  id: string;
  modifier?: number;
  rows: TableRow[];
}

/** A table's row needs two numbers, so an open end stops at the furthest total that an accident can give. */
export function damageTableRows(rows: readonly DamageRow[]): TableRow[] {
  const { lowest, highest } = TOTALS;
  return rows.map(({ min, max, result }) => ({
    range: [min ?? Math.min(lowest, max ?? lowest), max ?? Math.max(highest, min ?? highest)],
    key: `travel.harm.${result}`,
  }));
}

function damage(id: string, modifier: number): Table {
  return { id: `tables.${id}`, modifier, rows: damageTableRows(HOUSE_ROWS) };
}

function byFace(id: string, area: string, faces: readonly string[]): Table {
  return { id: `tables.${id}`, rows: DIE.map((face) => ({ range: [face, face], key: `${area}.${faces[face - 1]}` })) };
}

export const TABLES: readonly Table[] = [
  damage("damage", 0),
  ...ACCIDENTS.flatMap(([, place, , effects, modifier]) =>
    modifier === null ? [] : [damage(effects.includes("thrownDown") ? "thrownDown" : place, modifier)],
  ),
  byFace("event", "travel.event", EVENTS),
  byFace("airDrift", "travel.drift", DRIFTS.air),
  byFace("seaDrift", "travel.drift", DRIFTS.sea),
];

export function formulaOf({ modifier }: Table): string {
  return modifier ? `1d6 ${modifier < 0 ? "-" : "+"} ${Math.abs(modifier)}` : "1d6";
}

/** What follows the name of a table with a modifier: ` +2`, ` −2`. */
export function modifierLabel({ modifier }: Table): string {
  return modifier ? ` ${modifier < 0 ? "−" : "+"}${Math.abs(modifier)}` : "";
}
