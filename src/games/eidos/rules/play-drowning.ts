import type { Offer } from "../../../engine/card/ask.ts";
import { companionsOf } from "../../../engine/companions.ts";
import { refOf } from "../../../engine/actor-snapshot.ts";
import type { World } from "../../../engine/world.ts";
import { say } from "../../../engine/text.ts";
import { LAND } from "./eidos.ts";
import type { Journey } from "./journey.ts";
import { deathOffer } from "./play-damage.ts";
import { hasState } from "./traveller.ts";

function rescueOffers(journey: Journey, world: World, last: boolean): Offer[] {
  const { actor } = journey.start;
  const snapshot = world.actor(actor.uuid);
  const byGM: Offer = { id: "rescued", label: say("travel.rescued", { name: actor.name }) };
  // Another card may have seen to the rescue. A last turn must still be able to end.
  if (!snapshot || !hasState(snapshot, "drowning") || hasState(snapshot, "dead")) return last ? [byGM] : [];
  const rescuers = companionsOf(world, snapshot)
    .slice(1)
    .filter((each) => !hasState(each, "drowning") && !hasState(each, "dead"))
    .map((each): Offer => {
      const label = say("travel.rescues", { rescuer: each.name, name: actor.name });
      return { id: each.uuid, label, by: refOf(each), facts: { label } };
    });
  return [...rescuers, byGM, ...(last ? [{ ...deathOffer(journey), by: actor }] : [])];
}

function playRescued(journey: Journey, key: string): boolean {
  const { actor } = journey.start;
  journey.play.apply(key, actor, { type: "clear", states: ["drowning"] });
  const offers = ["boat", "swimming", "foot"].map((id) => ({ id, label: say(`travel.safe.${id}`) }));
  const taken = journey.choose(`${key} to`, actor, say("travel.where", { name: actor.name }), offers);
  if (taken === "boat" || taken === "swimming") journey.arrive(key, { travel: taken });
  const ashore = taken === "foot" && journey.where(key, LAND);
  if (ashore) journey.arrive(key, { ...ashore, travel: "foot" });
  return taken !== undefined && ashore !== undefined;
}

/** Offers a rescue and, on the traveller's `last` turn, their death. Says whether they are safe. */
export function playRescue(journey: Journey, last: boolean): boolean {
  const { play, start } = journey;
  const { actor } = start;
  const key = "rescue";
  play.note(last ? say("travel.lastTurn", { name: actor.name }) : say("travel.oneTurnLeft"), "warning");
  const decision = play.pick(key);
  if (decision?.option === "dies") {
    play.picked(deathOffer(journey).label, decision);
    play.apply("drowned", actor, { type: "state", state: "dead" });
    play.apply(key, actor, { type: "clear", states: ["drowning"] });
  } else if (decision) {
    play.picked(decision.facts?.label ?? say("travel.rescued", { name: actor.name }), decision);
    return playRescued(journey, key);
  } else {
    play.ask({
      key,
      by: "gm",
      prompt: "",
      style: "options",
      optional: !last,
      waitsFor: say("travel.aRescue"),
      offers: (world) => rescueOffers(journey, world, last),
    });
  }
  return false;
}
