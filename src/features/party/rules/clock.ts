import type { ClockEffect } from "../../../engine/effect.ts";
import { partyOf } from "./party.ts";
import { refOf, type Ref, type World } from "../../../engine/actor-snapshot.ts";
import { say } from "../../../engine/text.ts";
import type { Offer } from "../../../engine/card/ask.ts";
import { remind } from "../../../engine/card/prompts.ts";
import type { MoveContext } from "../../../engine/card/move-context.ts";

/** For a card that was rolled with no party: offers to make one, and then to tick its clock. */
function laterParty({ play, key, actor }: MoveContext): Ref | undefined {
  const ticked = play.pick(key);
  if (ticked) {
    play.picked(say("clock.tick"), ticked);
    return ticked.facts?.actor;
  }
  const offers = (world: World): Offer[] => {
    const party = partyOf(world, actor.uuid);
    if (!party) return [{ id: "party", label: say("clock.makeParty"), opens: "party" }];
    return [{ id: "tick", label: say("clock.tick"), facts: { actor: refOf(party) } }];
  };
  play.note(say("clock.noParty"), "aside");
  play.ask({ key, by: "gm", prompt: "", style: "buttons", optional: true, offers });
  return undefined;
}

export function playClock(context: MoveContext, { clock, by = 1 }: ClockEffect): void {
  const { play, key } = context;
  const party = play.card.start.group ?? laterParty(context);
  const after = party && play.apply(key, party, { type: "clock", clock, by })?.clock;
  if (after?.full) remind(play, `${key} full`, say("clock.full", { name: after.name }), true);
}
