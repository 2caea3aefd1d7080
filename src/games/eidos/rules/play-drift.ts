import { say } from "../../../engine/text.ts";
import { EIDOS, isSea, isSmall, LAND, SEA, type Eido, type Way } from "./eidos.ts";
import type { Journey } from "./journey.ts";
import { playDamage } from "./play-damage.ts";
import { DRIFTS, DROP_DAMAGE, type Drift } from "./rolls.ts";

const KEY = "drift";

function moveTo(journey: Journey, onLand: Way, atSea: Way, kinds: readonly Eido[], forGM?: readonly Eido[]): boolean {
  const place = journey.where(KEY, kinds, forGM);
  if (place) journey.arrive(KEY, { ...place, travel: isSea(place.eido) ? atSea : onLand });
  return place !== undefined;
}

/** The drift ends where the traveller is. */
function stop(journey: Journey): boolean {
  const { travel, eido } = journey.now;
  journey.arrive(KEY, { travel: travel === "driftingBoat" ? "boat" : isSea(eido) ? "swimming" : "foot" });
  return true;
}

function playRuling(journey: Journey): boolean {
  const { travel } = journey.now;
  const offers = ["stays", "moves", "ends"].map((id) => ({ id, label: say(`travel.ruling.${id}`) }));
  const taken = journey.choose("ruling", "gm", say("travel.gmRules"), offers);
  if (taken === "moves") return moveTo(journey, travel === "airDrift" ? travel : "foot", travel, EIDOS);
  return taken === "ends" ? stop(journey) : taken !== undefined;
}

function playResult(journey: Journey, drift: Drift): boolean {
  const { travel, eido, species } = journey.now;
  switch (drift) {
    case "setDownHighest":
    case "setDownLowest":
      return moveTo(journey, "foot", "seaDrift", EIDOS);
    case "blownHighest":
    case "blownLowest":
      return moveTo(journey, travel, travel, EIDOS);
    case "drops":
      journey.arrive(KEY, { travel: isSea(eido) ? "seaDrift" : "foot" });
      return isSea(eido) || playDamage(journey, KEY, DROP_DAMAGE);
    case "control":
      if (travel === "driftingBoat" || !isSmall(species)) return stop(journey);
      journey.play.note(say("travel.tooSmall", { species: say(`travel.species.${species}`) }), "aside");
      return true;
    case "carried":
      // The rules land a drifter only from a calm coast. Anywhere else, that is the GM's to allow.
      return eido === "calmCoast" ? moveTo(journey, "foot", travel, EIDOS) : moveTo(journey, "foot", travel, SEA, LAND);
    case "stays":
      return true;
    case "unknown":
      return playRuling(journey);
  }
}

/** The drift roll, which replaces movement. Says whether the card goes on. */
export function playDrift(journey: Journey): boolean {
  const medium = journey.now.travel === "airDrift" ? "air" : "sea";
  journey.goesBy(KEY, "situation");
  const face = journey.roll(KEY, say(`travel.driftBy.${medium}`));
  const drift = DRIFTS[medium][(face ?? 0) - 1];
  if (!drift) return false;
  journey.play.note(say(`travel.drift.${drift}`), "prompt");
  return playResult(journey, drift);
}
