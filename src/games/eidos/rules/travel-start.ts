import type { Start } from "../../../engine/card/card.ts";
import { refuse } from "../../../engine/rules-error.ts";
import { refOf, type Ref, type ActorSnapshot } from "../../../engine/actor-snapshot.ts";
import type { Text } from "../../../engine/text.ts";
import { caseOf, type Situation } from "./accidents.ts";
import { HOUSE_ROWS, type DamageRow } from "./damage-rows.ts";
import { eidos } from "./eidos.ts";
import { animalModifier, conveyanceOf, hasState, isInLar, situationOf } from "./traveller.ts";
import { woundsOf, type Wounds } from "./wounds.ts";

/** What carries the traveller. `modifier` is the rider's skill with that kind of animal. */
export interface Ride {
  id: string;
  name: Text;
  animal: string;
  modifier: number;
  flies: boolean;
}

/** A traveller's turn, or an accident that the GM has called. */
export interface TravelStart extends Start {
  kind: "turn" | "accident";
  actor: Ref;
  situation: Situation;
  wounds: Wounds;
  ride?: Ride;
  shock?: boolean;
  drowning?: boolean;
  lar?: boolean;
  rows: readonly DamageRow[];
  /** The rows are the house default. */
  house?: boolean;
}

/** Copies all that a turn or an accident depends on, or throws the reason why there can be none. */
export function prepareTravel(
  kind: TravelStart["kind"],
  snapshot: ActorSnapshot,
  rows?: readonly DamageRow[],
): TravelStart {
  const situation = situationOf(snapshot);
  caseOf(situation);
  if (hasState(snapshot, "dead")) refuse("travel.isDead", { name: snapshot.name });
  const item = conveyanceOf(snapshot);
  const { animal = "", flies = false } = item?.system ?? {};
  return {
    kind,
    ruleset: eidos.id,
    actor: refOf(snapshot),
    situation,
    wounds: woundsOf(snapshot),
    ...(item && { ride: { id: item.id, name: item.name, animal, modifier: animalModifier(snapshot, animal), flies } }),
    ...(hasState(snapshot, "shock") && { shock: true }),
    ...(hasState(snapshot, "drowning") && { drowning: true }),
    ...(isInLar(snapshot) && { lar: true }),
    rows: rows ?? HOUSE_ROWS,
    ...(!rows && { house: true }),
  };
}
