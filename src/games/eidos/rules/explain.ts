import { say, type Text } from "../../../engine/text.ts";
import { caseOf, resolveAccident, singledOut, type Accident, type AccidentCase, type Situation } from "./accidents.ts";
import { harmOdds, type Harm } from "./damage-rows.ts";
import { chanceOfLosingControl, unseated } from "./mount-control.ts";
import type { TravelStart } from "./travel-start.ts";

export function whoLabel(who: AccidentCase[2]): Text {
  return who === "others" || who === "all" ? say(`travel.who.${who}`) : say(`travel.species.${who}`);
}

/** Names the row of the table that applies, and each rule on top of it. */
export function reasonsFor(situation: Situation): Text[] {
  const [travel, place, who, listed] = caseOf(situation);
  const { effects } = resolveAccident(situation);
  const species = say(`travel.species.${situation.species}`);
  const but = say("travel.who.but", { species: { list: singledOut(situation).map(whoLabel) } });
  const row = {
    way: say(`travel.way.${travel}`),
    place: say(`travel.place.${place}`),
    who: who === "others" ? but : whoLabel(who),
  };
  return [
    say("travel.case", row),
    ...(listed.includes("fallSeaward") && situation.besideSea ? [say("travel.becauseSea")] : []),
    ...(effects.length > listed.length ? [say("travel.becauseSmall", { species })] : []),
  ];
}

export function effectsInWords({ effects, damageModifier }: Accident): Text[] {
  if (effects.length) return effects.map((effect) => say(`travel.effect.${effect}`));
  return [damageModifier === null ? say("travel.effect.none") : say("travel.effect.onlyDamage")];
}

/** What an accident would do to a traveller as they stand. */
export interface Outlook {
  /** For a rider, the chance that the rest happens. */
  losesControl?: number;
  reasons: Text[];
  accident: Accident;
  /** The chance of each result. For a rider, it counts the chance of keeping control. */
  odds: Partial<Record<Harm, number>>;
}

export function outlookOf({ situation, ride, shock, rows }: TravelStart): Outlook {
  const rides = situation.travel === "mount";
  const chance = !rides || shock ? 1 : chanceOfLosingControl(ride?.modifier ?? 0);
  const fall = rides ? unseated(situation, ride?.flies === true) : { travel: situation.travel };
  const then = { ...situation, travel: fall.travel };
  const accident = fall.accident ?? resolveAccident(then);
  const rolled = accident.damageModifier === null ? { unhurt: 1 } : harmOdds(rows, accident.damageModifier);
  const odds = Object.fromEntries(Object.entries(rolled).map(([harm, share]) => [harm, share * chance]));
  if (chance < 1) odds.unhurt = (odds.unhurt ?? 0) + 1 - chance;
  return { ...(rides && { losesControl: chance }), reasons: fall.accident ? [] : reasonsFor(then), accident, odds };
}
