import { say } from "../../../engine/text.ts";
import { resolveAccident, type Accident, type AccidentEffect } from "./accidents.ts";
import { isSea, LAND, SEA, type Way } from "./eidos.ts";
import { effectsInWords, reasonsFor } from "./explain.ts";
import type { Journey } from "./journey.ts";
import { keepsControl, unseated } from "./mount-control.ts";
import { playDamage } from "./play-damage.ts";
import { playRescue } from "./play-drowning.ts";
import { animalLabel } from "./traveller.ts";

/** The way of travel after each effect. If an accident has several, the last counts. */
const TRAVEL_AFTER: Partial<Record<AccidentEffect, Way>> = {
  airDrift: "airDrift",
  thrownDown: "foot",
  fallSeaward: "foot",
  fallInWater: "swimming",
  seaDrift: "seaDrift",
  boatDrift: "driftingBoat",
};

function playBrokenCart(journey: Journey, key: string): boolean {
  const { actor, ride } = journey.start;
  journey.spoilRide(key, "damaged");
  const offers = [
    { id: "foot", label: say("travel.goOnFoot") },
    ...(ride && !ride.animal ? [] : [{ id: "mount", label: say("travel.rideDraught") }]),
  ];
  const taken = journey.choose(`${key} cart`, actor, say("travel.howToGoOn"), offers);
  if (taken === "foot") journey.arrive(key, { travel: taken });
  if (taken === "mount") journey.arrive(key, { travel: taken, ...(ride && { conveyance: ride.id }) });
  return taken !== undefined;
}

/** Whether the rider keeps control, or nothing until the dice are thrown. */
function rollForControl(journey: Journey): boolean | undefined {
  const { shock, ride } = journey.start;
  if (shock) {
    journey.play.note(say("travel.shockedRider"), "warning");
    return false;
  }
  const by = ride?.animal ? { source: animalLabel(ride.animal), value: ride.modifier } : undefined;
  const rider = journey.roll("rider", say("travel.ridersRoll"), undefined, by);
  if (rider === undefined) return undefined;
  const gm = journey.roll("mount", say("travel.gmsRoll"), (total) =>
    keepsControl(rider, 0, total)
      ? { id: "success", label: say("travel.inControl"), range: "" }
      : { id: "miss", label: say("travel.mountLost"), range: "" },
  );
  return gm === undefined ? undefined : keepsControl(rider, 0, gm);
}

function playMountControl(journey: Journey, key: string): boolean {
  const kept = rollForControl(journey);
  if (kept !== false) return kept === true;
  journey.spoilRide(key, "lost");
  const { travel, accident } = unseated(journey.now, journey.start.ride?.flies === true);
  journey.arrive(key, { travel });
  return playAccident(journey, "unseated", accident);
}

function playMovement(journey: Journey, key: string, effects: AccidentEffect[]): boolean {
  const travel = effects.flatMap((effect) => TRAVEL_AFTER[effect] ?? []).at(-1);
  const intoSea = effects.includes("fallInWater") && !isSea(journey.now.eido);
  const place = intoSea || effects.includes("fallSeaward") ? journey.where(key, intoSea ? SEA : LAND) : {};
  if (place && travel && (travel !== journey.now.travel || "eido" in place)) journey.arrive(key, { travel, ...place });
  return place !== undefined;
}

/** Plays the accident of the traveller's situation, or a given one. Says whether the card goes on. */
export function playAccident(journey: Journey, key: string, given?: Accident): boolean {
  const { play, now } = journey;
  const accident = given ?? resolveAccident(now);
  const { effects, damageModifier } = accident;
  journey.goesBy(key, "situation");
  for (const reason of given ? [] : reasonsFor(now)) play.note(reason, "aside");
  for (const effect of effectsInWords(accident)) play.note(effect, "prompt");
  if (effects.includes("mountControl")) return playMountControl(journey, key);
  if (effects.includes("cartBroken")) return playBrokenCart(journey, key);
  if (effects.includes("boatLost")) journey.spoilRide(key, "lost");
  if (effects.includes("drowning")) {
    journey.apply(`${key} drowning`, { type: "state", state: "drowning" });
    playRescue(journey, false);
  }
  return (damageModifier === null || playDamage(journey, key, damageModifier)) && playMovement(journey, key, effects);
}
