import type { Offer } from "../../../engine/card/ask.ts";
import { say } from "../../../engine/text.ts";
import { rangeOf, rowAt, type Harm } from "./damage-rows.ts";
import type { Journey } from "./journey.ts";
import { isImmobile } from "./wounds.ts";

/** Each result is shown in the colour of one of a move's bands. */
const HARM_TONES: Record<Harm, string> = {
  unhurt: "success",
  shock: "partial",
  light: "partial",
  serious: "miss",
  mortal: "miss",
  death: "miss",
};

export function deathOffer({ start }: Journey): Offer {
  return { id: "dies", label: say("travel.dies", { name: start.actor.name }) };
}

function playDeath(journey: Journey, key: string): boolean {
  const { play, start } = journey;
  const spare: Offer = { id: "spared", label: say("travel.spared"), by: "gm" };
  const taken = journey.choose(`${key} death`, start.actor, say("card.fatal"), [deathOffer(journey), spare], true);
  if (taken === "dies") play.apply(`${key} death`, start.actor, { type: "state", state: "dead" });
  return taken === "spared";
}

/** Rolls on the damage table and applies the row. Says whether the card goes on: not while waiting, nor after a death. */
export function playDamage(journey: Journey, key: string, modifier: number): boolean {
  const { play, start } = journey;
  const { actor, rows, house } = start;
  const total = journey.roll(
    `${key} damage`,
    house ? say("travel.houseDamage") : say("travel.damage"),
    (rolled) => {
      const row = rowAt(rows, rolled);
      return { id: HARM_TONES[row.result], label: say(`travel.harm.${row.result}`), range: rangeOf(row) };
    },
    { source: say("travel.thisCase"), value: modifier },
  );
  if (total === undefined) return false;
  const { result } = rowAt(rows, total);
  if (result === "death") return playDeath(journey, key);
  if (result === "shock") {
    journey.shocked = true;
    play.apply(`${key} shock`, actor, { type: "state", state: "shock" });
    if (start.shock) play.note(say("travel.shockRenewed", { name: actor.name }), "aside");
  } else if (result !== "unhurt") {
    const { changes = [] } = play.apply(`${key} wound`, actor, { type: "eidos.wound", data: { wound: result } }) ?? {};
    const reached = (wound: string): number =>
      changes.flatMap((change) => ("to" in change && change.path.includes(wound) ? [change.to] : []))[0] ?? 0;
    if (result === "light" && reached("serious")) play.note(say("travel.converts"), "aside");
    if (isImmobile({ light: 0, serious: reached("serious"), mortal: reached("mortal") })) {
      play.note(say("travel.immobile", { name: actor.name }), "warning");
    }
  }
  return true;
}
