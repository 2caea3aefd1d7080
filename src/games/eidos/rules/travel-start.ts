import type { Start } from "../../../engine/card/card.ts";
import { isDead } from "../../../engine/states.ts";
import { refuse } from "../../../engine/rules-error.ts";
import { refOf, type Ref, type ActorSnapshot } from "../../../engine/actor-snapshot.ts";
import { say, type Text } from "../../../engine/text.ts";
import { caseOf, type Situation } from "./accidents.ts";
import { HOUSE_ROWS, type DamageRow } from "./damage-rows.ts";
import { eidos } from "./eidos.ts";
import {
  animalLabel,
  animalModifier,
  conveyanceFor,
  conveyanceOf,
  hasState,
  isDrowning,
  isInLar,
  situationOf,
} from "./traveller.ts";
import { woundsOf, type Wounds } from "./wounds.ts";

/** What carries the traveller. `modifier` is the rider's skill with that kind of animal. */
export interface Ride {
  id: string;
  name: Text;
  animal: string;
  modifier: number;
  flies: boolean;
  /** It is a cart, whose draught animal is being ridden. */
  draught?: boolean;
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
  /** The id of each state that the traveller had, which tells this drowning or drift from a later one. Older cards lack it. */
  levels?: { state: string; id: string }[];
  /** The traveller's `leg`, which tells whether they have since been moved by hand. */
  leg?: number;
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
  if (isDead(snapshot)) refuse("travel.isDead", { name: snapshot.name });
  const item = conveyanceOf(snapshot);
  const unfit = !item && conveyanceFor(snapshot, situation.travel);
  if (unfit) {
    refuse("travel.wrongMount", {
      animal: animalLabel(unfit.system.animal ?? ""),
      eido: say(`travel.place.${situation.eido}`),
    });
  }
  const { animal = "", flies = false } = item?.system ?? {};
  const draught = situation.travel === "mount" && item?.system.kind === "cart";
  const {
    states,
    system: { leg },
  } = snapshot;
  return {
    kind,
    ruleset: eidos.id,
    actor: refOf(snapshot),
    situation,
    wounds: woundsOf(snapshot),
    ...(item && {
      ride: {
        id: item.id,
        name: item.name,
        animal,
        modifier: animalModifier(snapshot, animal),
        flies,
        ...(draught && { draught }),
      },
    }),
    ...(hasState(snapshot, "shock") && { shock: true }),
    ...(isDrowning(snapshot) && { drowning: true }),
    ...(isInLar(snapshot) && { lar: true }),
    levels: states.map(({ state, id }) => ({ state, id })),
    ...(leg && { leg }),
    rows: rows ?? HOUSE_ROWS,
    ...(!rows && { house: true }),
  };
}
