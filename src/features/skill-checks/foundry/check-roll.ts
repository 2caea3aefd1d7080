import { printFormula } from "../../../engine/formula.ts";
import { CHECK_DICE, resolveCheck, type CheckInput, type CheckResult } from "../rules/resolve-check.ts";
import { facesOf } from "../../../foundry/dice/move-roll.ts";

/** A skill check's roll. Its level and difficulty are kept in `options`, unless the difficulty is hidden or not yet set. */
export class CheckRoll extends Roll {
  static of(check: CheckInput, known: boolean): CheckRoll {
    const constant = (check.level ?? 0) + (check.bonus ?? 0);
    return new CheckRoll(printFormula({ ...CHECK_DICE, constant }), {}, (known ? { check } : {}) as Roll.Options);
  }

  /** The outcome as it was rolled, before any Will. */
  get check(): CheckResult | undefined {
    const { check } = this.options as { check?: CheckInput };
    return check && this.total !== undefined ? resolveCheck({ ...check, faces: facesOf(this) }) : undefined;
  }
}
