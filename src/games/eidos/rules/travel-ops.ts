import { assign, type Change } from "../../../engine/change.ts";
import type { OpKind } from "../../../engine/op-kinds.ts";
import { perform } from "../../../engine/op.ts";
import type { ActorSnapshot } from "../../../engine/actor-snapshot.ts";
import { say, type Text } from "../../../engine/text.ts";
import type { Eido, Way } from "./eidos.ts";
import { isInLar, storedWay } from "./traveller.ts";
import { converted, healed, setWounds, woundsOf, type Wound } from "./wounds.ts";

export interface Arrival {
  travel: Way;
  /** Left out where the traveller stays in the same Eido. */
  eido?: Eido;
  besideSea?: boolean;
  conveyance?: string;
}

function arrive(snapshot: ActorSnapshot, { travel: way, eido, besideSea = false, conveyance }: Arrival, seed: string): Change[] {
  const { travel, drifting } = storedWay(way);
  const values = { travel, ...(eido && { eido, besideSea, lar: false }), ...(conveyance && { conveyance }) };
  const state = drifting
    ? perform(snapshot, { type: "state", state: "drifting" }, seed)
    : perform(snapshot, { type: "clear", states: ["drifting"] }, seed);
  return [...Object.entries(values).flatMap(([path, value]) => assign(snapshot, path, value)), ...state.changes];
}

export const arriving: OpKind<Arrival> = {
  name: "eidos.arrive",
  perform: arrive,
  describe({ travel, eido }) {
    const way = say(`travel.way.${travel}`);
    return eido ? say("travel.nowIn", { way, eido: say(`travel.place.${eido}`) }) : say("travel.now", { way });
  },
};

/** Adds a wound, if one is given, and converts light ones, except while they heal in a Lar. */
export const wounding: OpKind<{ wound?: Wound }> = {
  name: "eidos.wound",
  perform(snapshot, { wound }) {
    const wounds = woundsOf(snapshot);
    if (wound) wounds[wound] += 1;
    return setWounds(snapshot, snapshot.type === "traveller" && isInLar(snapshot) ? wounds : converted(wounds));
  },
};

export const healing: OpKind<null> = {
  name: "eidos.heal",
  perform: (snapshot) => setWounds(snapshot, healed(woundsOf(snapshot))),
};

/** Marks what carried a traveller as broken or lost. Nothing is deleted. */
export const spoiling: OpKind<{ item: string; name: Text; condition: "damaged" | "lost" }> = {
  name: "eidos.spoil",
  perform: (snapshot, { item, condition }) => assign(snapshot, "condition", condition, item),
  describe: ({ name, condition }) => say(`travel.ride.${condition}`, { name }),
};
