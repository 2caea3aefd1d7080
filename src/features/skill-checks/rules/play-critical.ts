import type { Offer } from "../../../engine/card/ask.ts";
import type { Facts, Link } from "../../../engine/card/card.ts";
import { derive, titleOf } from "../../../engine/card/derive.ts";
import type { Play } from "../../../engine/card/play.ts";
import { whyCannotAct } from "../../../engine/can-act.ts";
import type { Ref } from "../../../engine/actor-snapshot.ts";
import type { World } from "../../../engine/world.ts";
import { say, type Text } from "../../../engine/text.ts";
import type { CheckStart, RequestStart } from "./check-start.ts";
import { entryLabel, type ListEntry } from "./effect-lists.ts";

/** A check that a critical could turn into a pass: a line of a request, or a failure that awaits its ruling. */
interface OpenCheck {
  companion: string;
  settles: Link;
  label: Text;
  /** It is from the same request as the critical. */
  near: boolean;
}

/** Newest first. A private card is left out, unless the critical is from the same request. */
function openChecks(world: World, request: string | undefined): OpenCheck[] {
  return (world.cards?.() ?? []).toReversed().flatMap(({ id, card, whispered }) => {
    const near = request !== undefined && (id === request || card.start.link?.card === request);
    if (!["check", "request"].includes(card.start.kind) || (whispered && !near)) return [];
    const { asks, lines } = derive(card);
    const { name = "", note } = card.start as Partial<RequestStart>;
    const total = lines.find((line) => line.type === "roll")?.total;
    const label =
      total === undefined
        ? say("check.asked", { skill: note ? say("check.forThis", { skill: name, note }) : name })
        : say("check.failed", { skill: titleOf(card.start), total });
    return asks.flatMap(({ key, grantable, passed }) => {
      const settles = { card: id, ask: key, option: "granted" };
      return grantable && !passed?.(world) ? { companion: grantable.uuid, settles, label, near } : [];
    });
  });
}

/** Each of a companion's open checks, and a later one. Their uuid alone means the same request's, or else the later. */
function passOffers(actor: Ref, open: OpenCheck[], barred: Text | undefined): Offer[] {
  const near = open.find((check) => check.near);
  const offer = (id: string, text: Text, facts?: Facts): Offer => ({
    id: id ? `${actor.uuid} ${id}` : actor.uuid,
    label: say("card.from", { name: actor.name, text }),
    facts: { actor, ...facts },
    barred,
  });
  return [
    ...open.map((check) => {
      const { settles, label } = check;
      return offer(check === near ? "" : settles.card, label, { settles, label });
    }),
    offer(near ? "later" : "", say("check.later")),
  ];
}

function playCompanion(play: Play<CheckStart>): void {
  const { actor, party = [], link, skill } = play.card.start;
  const decision = play.pick("companion");
  const { actor: companion, settles, label } = decision?.facts ?? {};
  if (companion) {
    const passes = say("check.carries", { name: companion.name });
    const text = settles ? label : say("check.later");
    play.picked(text ? say("card.from", { name: passes, text }) : passes, decision);
    const source = say("check.freePass", { name: actor.name, skill: skill.name });
    if (!settles)
      play.apply("companion", companion, { type: "carry", carried: { source, passes: true, offered: true } });
    return;
  }
  const offers = (world: World): Offer[] => {
    const open = openChecks(world, link?.card);
    return party.flatMap((each) => {
      const sheet = world.actor(each.uuid);
      const theirs = open.filter(({ companion }) => companion === each.uuid);
      return sheet ? passOffers(each, theirs, whyCannotAct(sheet)) : [];
    });
  };
  play.ask({ key: "companion", by: actor, prompt: say("check.whoPasses"), style: "options", offers });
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
