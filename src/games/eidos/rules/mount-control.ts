import { withCurrent, type Accident, type Situation } from "./accidents.ts";
import { DIE } from "./damage-rows.ts";
import { isSea, type Way } from "./eidos.ts";

/** The rider keeps control on a tie or better. */
export function keepsControl(rider: number, modifier: number, gm: number): boolean {
  return rider + modifier >= gm;
}

export function chanceOfLosingControl(modifier: number): number {
  const throws = DIE.flatMap((rider) => DIE.map((gm) => keepsControl(rider, modifier, gm)));
  return throws.filter((kept) => !kept).length / throws.length;
}

/** How a rider travels after losing their mount. They then have that way's usual accident, unless one is given here. */
export function unseated({ species, eido }: Situation, flies: boolean): { travel: Way; accident?: Accident } {
  if (flies && species === "oestrimio") {
    return { travel: "airDrift", accident: { effects: ["airDrift"], damageModifier: null } };
  }
  if (flies) return { travel: "airDrift" };
  if (!isSea(eido)) return { travel: "foot" };
  if (eido === "dangerousCoast") return { travel: "swimming" };
  return { travel: "swimming", accident: { effects: withCurrent(species, ["fallInWater"]), damageModifier: null } };
}
