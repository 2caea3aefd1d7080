import type { ActorSnapshot } from "../../../engine/actor-snapshot.ts";
import { assign, type Change } from "../../../engine/change.ts";
import { derivedId } from "../../../engine/derived-id.ts";
import { defineEffect } from "../../../engine/effect-registry.ts";
import { perform } from "../../../engine/perform.ts";
import { say, type Text } from "../../../engine/text.ts";
import type { Eido, Way } from "./eidos.ts";
import { conveyanceOf, hasState, isInLar, situationOf, storedWay } from "./traveller.ts";
import { converted, healed, setWounds, woundsOf, type Wound } from "./wounds.ts";

export interface Arrival {
  travel: Way;
  /** Left out where the traveller stays in the same Eido. */
  eido?: Eido;
  besideSea?: boolean;
  conveyance?: string;
}

function arrive(
  snapshot: ActorSnapshot,
  { travel: way, eido, besideSea = false, conveyance }: Arrival,
  seed: string,
): Change[] {
  const { travel, drifting } = storedWay(way);
  const values = { travel, ...(eido && { eido, besideSea, lar: false }), ...(conveyance && { conveyance }) };
  const state = drifting
    ? perform(snapshot, { type: "state", state: "drifting" }, seed)
    : perform(snapshot, { type: "clear", states: ["drifting"] }, seed);
  return [...Object.entries(values).flatMap(([path, value]) => assign(snapshot, path, value)), ...state.changes];
}

interface Spoiling {
  item: string;
  name: Text;
  condition: "damaged" | "lost";
  /** Only the cart's animal is lost. */
  draught?: boolean;
}

/** What each part of a card goes by. */
const READINGS = {
  /** What is due in a turn. */
  turn(actor: ActorSnapshot): unknown[] {
    const { light, serious, mortal } = woundsOf(actor);
    const lar = isInLar(actor);
    const woundsChange = lar ? light + serious + mortal > 0 : converted({ light, serious, mortal }).light < light;
    return [lar, woundsChange, ...["shock", "drifting", "drowning"].map((state) => hasState(actor, state))];
  },
  /** Which row of the accident or drift table applies. */
  situation(actor: ActorSnapshot): unknown[] {
    const { eido, travel, besideSea } = situationOf(actor);
    return [eido, travel, besideSea, conveyanceOf(actor)?.id, travel === "mount" && hasState(actor, "shock")];
  },
};

export type Reading = keyof typeof READINGS;

declare module "../../../engine/op.ts" {
  interface OpData {
    "eidos.arrive": { data: Arrival };
    "eidos.wound": { data: { wound?: Wound } };
    "eidos.heal": { data: null };
    "eidos.spoil": { data: Spoiling };
    "eidos.read": { data: Reading };
  }
  interface Done {
    /** What an `eidos.read` found. */
    found?: string;
  }
}

const arriving = defineEffect({
  type: "eidos.arrive",
  perform: (actor, { data }, seed) => ({ changes: arrive(actor, data, seed) }),
  describe({ data: { travel, eido } }) {
    const way = say(`travel.way.${travel}`);
    return [eido ? say("travel.nowIn", { way, eido: say(`travel.place.${eido}`) }) : say("travel.now", { way })];
  },
});

/** Adds a wound, if one is given, and converts light ones, except while they heal in a Lar. */
const wounding = defineEffect({
  type: "eidos.wound",
  perform(actor, { data: { wound } }) {
    const wounds = woundsOf(actor);
    if (wound) wounds[wound] += 1;
    return { changes: setWounds(actor, actor.type === "traveller" && isInLar(actor) ? wounds : converted(wounds)) };
  },
});

const healing = defineEffect({
  type: "eidos.heal",
  perform: (actor) => ({ changes: setWounds(actor, healed(woundsOf(actor))) }),
});

/** Marks what carried a traveller as broken or lost. Nothing is deleted. */
const spoiling = defineEffect({
  type: "eidos.spoil",
  perform: (actor, { data: { item, condition, draught } }) => ({
    changes: draught ? assign(actor, "animal", "", item) : assign(actor, "condition", condition, item),
  }),
  describe: ({ data: { name, condition } }) => [say(`travel.ride.${condition}`, { name })],
});

/** Changes nothing. It finds something else once an older card is taken back, if this card rests on that one. */
const reading = defineEffect({
  type: "eidos.read",
  perform: (actor, { data }) => ({ changes: [], found: derivedId(READINGS[data](actor).join()) }),
  describe: () => [],
});

export const travelEffects = [reading, arriving, wounding, healing, spoiling];
