import type { Change } from "./change.ts";

/** The data of each type of op. An effect's own file adds its line here. */
export interface OpData {
  /** The ops of modules and games have a dot in their type, such as `my-module.drain`. */
  [type: `${string}.${string}`]: { data: unknown };
}

/** An effect with its dice rolled and its choices made: one thing to do to one actor. Cards store these. */
export type Op<Type extends keyof OpData = keyof OpData> = Type extends unknown ? { type: Type } & OpData[Type] : never;

/** The result of doing an op. A feature can declare more that its own ops report. */
export interface Done {
  changes: Change[];
  /** The armour that was subtracted from damage. */
  armour?: number;
  /** The id of a move that the actor must now make, such as the one for reaching 0 health. */
  calls?: string;
}
