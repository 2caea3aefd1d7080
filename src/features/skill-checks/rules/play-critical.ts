import type { Offer } from "../../../engine/card/ask.ts";
import type { Link } from "../../../engine/card/card.ts";
import { derive } from "../../../engine/card/derive.ts";
import type { Play } from "../../../engine/card/play.ts";
import type { Ref } from "../../../engine/actor-snapshot.ts";
import type { World } from "../../../engine/world.ts";
import { say } from "../../../engine/text.ts";
import type { CheckStart } from "./check-start.ts";
import { entryLabel, type ListEntry } from "./effect-lists.ts";

/**
 * Finds a companion's open request or unresolved failure, for a critical to turn into a pass. One from the same request
 * comes first, and then the newest.
 */
function openChoice(world: World, companion: Ref, request: string | undefined): Link | undefined {
  const open = (world.cards?.() ?? []).flatMap(({ id, card }) => {
    const ask = derive(card).asks.find(({ grantable }) => grantable?.uuid === companion.uuid);
    const near = request !== undefined && (id === request || card.start.link?.card === request);
    return ask ? [{ near, link: { card: id, ask: ask.key, option: "granted" } }] : [];
  });
  return (open.findLast(({ near }) => near) ?? open.at(-1))?.link;
}

function playCompanion(play: Play<CheckStart>): void {
  const { actor, party = [], link, skill } = play.card.start;
  const decision = play.pick("companion");
  const { actor: companion, settles } = decision?.facts ?? {};
  if (companion) {
    play.picked(say("check.carries", { name: companion.name }), decision);
    const source = say("check.freePass", { name: actor.name, skill: skill.name });
    if (!settles)
      play.apply("companion", companion, { type: "carry", carried: { source, passes: true, offered: true } });
    return;
  }
  const offers = (world: World): Offer[] =>
    party
      .filter(({ uuid }) => world.actor(uuid))
      .map((each) => ({
        id: each.uuid,
        label: each.name,
        read() {
          const found = openChoice(world, each, link?.card);
          return { actor: each, ...(found && { settles: found }) };
        },
      }));
  play.ask({ key: "companion", by: actor, prompt: say("check.whoPasses"), style: "buttons", offers });
}

/** Gives the effect that the player has picked, once they have. */
export function playCritical(play: Play<CheckStart>): ListEntry | undefined {
  const { actor, critical, party, damage } = play.card.start;
  const entries = critical.filter(({ does }) =>
    does === "companion" ? party?.length : does !== "extraDamage" || damage,
  );
  const decision = play.pick("critical");
  const entry = entries.find(({ id }) => id === decision?.option);
  if (entry) play.picked(entryLabel(entry), decision);
  else if (entries.length) {
    const offers = entries.map((each) => ({
      id: each.id,
      label: entryLabel(each),
      reveals: each.id === "information",
    }));
    play.ask({
      key: "critical",
      by: actor,
      prompt: say("card.pick", { count: 1 }),
      style: "options",
      offers: () => offers,
    });
  }
  if (entry?.does === "companion") playCompanion(play);
  return entry;
}
