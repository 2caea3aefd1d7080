import { adjust, type Change } from "../../../engine/change.ts";
import type { ActorSnapshot } from "../../../engine/actor-snapshot.ts";

export type Wound = "light" | "serious" | "mortal";
export type Wounds = Record<Wound, number>;

const LIGHT_IN = { serious: 3, mortal: 12 };
const SERIOUS_TO_IMMOBILISE = 3;

export function woundsOf({ system: { resources } }: ActorSnapshot): Wounds {
  const count = (wound: Wound): number => resources[wound]?.value ?? 0;
  return { light: count("light"), serious: count("serious"), mortal: count("mortal") };
}

export function isImmobile({ serious, mortal }: Wounds): boolean {
  return serious >= SERIOUS_TO_IMMOBILISE || mortal > 0;
}

/** Three light wounds make a serious one, and are erased. */
export function converted({ light, serious, mortal }: Wounds): Wounds {
  return { light: light % LIGHT_IN.serious, serious: serious + Math.floor(light / LIGHT_IN.serious), mortal };
}

/** A turn in a Lar: every wound becomes light ones, and one of those heals. */
export function healed({ light, serious, mortal }: Wounds): Wounds {
  const all = light + serious * LIGHT_IN.serious + mortal * LIGHT_IN.mortal;
  return { light: Math.max(0, all - 1), serious: 0, mortal: 0 };
}

export function setWounds(snapshot: ActorSnapshot, wounds: Wounds): Change[] {
  const was = woundsOf(snapshot);
  return (["light", "serious", "mortal"] as const).flatMap((wound) =>
    adjust(snapshot, `resources.${wound}.value`, wounds[wound] - was[wound]),
  );
}
