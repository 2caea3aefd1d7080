/** What each face of the event die brings, from 1 up. All but the accident are prompts for the GM. */
export const EVENTS = ["coin", "object", "plant", "animal", "being", "accident"] as const;

/** What each face of the drift die does, from 1 up. */
export const DRIFTS = {
  air: ["setDownHighest", "setDownLowest", "blownHighest", "blownLowest", "drops", "unknown"],
  sea: ["control", "stays", "stays", "carried", "unknown", "unknown"],
} as const;

export type Drift = (typeof DRIFTS)[keyof typeof DRIFTS][number];

/** The modifier to the damage roll of a drifter who drops onto land. */
export const DROP_DAMAGE = -1;
