import type { Change } from "./change.ts";
import type { Text } from "./text.ts";

/** The data of each type of op. An effect's own file adds its line here. */
export interface OpData {
  /** The ops of modules and games have a dot in their type, such as `my-module.drain`. */
  [type: `${string}.${string}`]: { data: unknown };
}

/** An effect with its dice rolled and its choices made: one thing to do to one actor. Cards store these. */
export type Op<Type extends keyof OpData = keyof OpData> = Type extends unknown ? { type: Type } & OpData[Type] : never;

/** What doing an op came to. */
export interface Done {
  changes: Change[];
  /** The armour that damage met. */
  armour?: number;
  /** The move that the change calls for. */
  calls?: string;
  /** The clock as the change left it. */
  clock?: { name: Text; full: boolean; secret: boolean };
}
