import { printFormula } from "../../engine/formula.ts";
import { bandOfThrow, formulaOf, type Throw } from "../../engine/resolve-move.ts";
import type { Band } from "../../engine/scale.ts";

interface Reading {
  /** The lowest total of each band, lowest band first. */
  bands: Record<Band, number | null>;
  secondEffort?: boolean;
}

/** A move's roll. Its bands are kept in `options`, which is all of a subclass that Foundry stores. */
export class MoveRoll extends Roll {
  static of(roll: Throw): MoveRoll {
    const bands = Object.fromEntries(roll.scale.bands.map(({ id, from }) => [id, from ?? null]));
    const options = { bands, ...(roll.secondEffort && { secondEffort: true }) };
    return new MoveRoll(printFormula(formulaOf(roll)), {}, options as Roll.Options);
  }

  /** The band of the total, once it has been rolled. */
  get band(): Band | undefined {
    const { bands: limits, secondEffort } = this.options as Reading;
    const bands = Object.entries(limits).map(([id, from]) => ({ id, from: from ?? -Infinity }));
    return this.total === undefined ? undefined : bandOfThrow({ scale: { dice: "", bands }, secondEffort }, this.total);
  }
}

/** Every face of a roll, dropped dice too, in the order of its terms. */
export function facesOf(roll: Roll): number[] {
  return roll.dice.flatMap((die) => die.results.map(({ result }) => result));
}
