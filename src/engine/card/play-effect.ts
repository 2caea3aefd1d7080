import { baseValue } from "../change.ts";
import { effectKinds } from "../effect-kinds.ts";
import type { CarryEffect, CustomEffect, Effect, ImproveEffect, OfferEffect } from "../effect.ts";
import { attributeLabel, resourceLabel } from "../labels.ts";
import type { Op } from "../op.ts";
import type { Ref } from "../actor-snapshot.ts";
import { say, type Text } from "../text.ts";
import { rollDamage } from "./damage.ts";
import { gainState } from "./gain-state.ts";
import { playClock } from "../../features/party/rules/clock.ts";
import { playDeal, playSuffer } from "./play-harm.ts";
import { playGreater, playItem } from "./play-item.ts";
import { playHold, playMove, playSecondEffort } from "./play-link.ts";
import { playOutcome, unaffordable } from "./play-outcome.ts";
import { playGmMove, remind } from "./prompts.ts";
import { noteOf, within, type MoveContext } from "./move-context.ts";

function playImprove({ play, key, actor }: MoveContext, { upTo }: ImproveEffect): void {
  const label = (id: string): Text => attributeLabel(play.card.start.ruleset, id, "attribute");
  const decision = play.pick(key);
  if (decision) {
    play.picked(label(decision.option), decision);
    play.apply(key, actor, { type: "attribute", attribute: decision.option, upTo });
    return;
  }
  play.ask({
    key,
    by: actor,
    prompt: say("card.improve"),
    style: "buttons",
    offers: (world) => {
      const sheet = world.actor(actor.uuid);
      return Object.keys(sheet?.system.attributes ?? {})
        .filter((id) => sheet && Number(baseValue(sheet, `attributes.${id}`)) < upTo)
        .map((id) => ({ id, label: label(id) }));
    },
  });
}

function playOffer(context: MoveContext, { note, then }: OfferEffect): void {
  const { play, key, actor } = context;
  const label = noteOf(context, note);
  const decision = play.pick(key);
  if (decision) {
    play.picked(label, decision);
    playOutcome(within(context, "then"), then);
    return;
  }
  play.ask({
    key,
    by: actor,
    prompt: "",
    style: "options",
    optional: true,
    offers: (world) => [{ id: "take", label, barred: unaffordable(world, actor, then) }],
  });
}

function carrying(context: MoveContext, { note, bonus, mode, offered, to }: CarryEffect): Op {
  const text = noteOf(context, note);
  const source = to ? say("card.from", { name: context.actor.name, text }) : text;
  return {
    type: "carry",
    carried: { source, ...(bonus && { bonus }), ...(mode && { mode }), ...(offered && { offered }) },
  };
}

function playCustom({ play, key }: MoveContext, subject: Ref, { kind, data = null }: CustomEffect): void {
  const done = play.apply(key, subject, { type: "module", kind, data });
  if (!done && !effectKinds.has(kind)) play.note(say("api.missingKind", { kind }), "warning");
}

/** The effects that each of several victims takes. The others happen once. */
const PERSONAL: Effect["type"][] = ["suffer", "resource", "state", "clear", "carry", "item", "custom"];

export function playEffect(context: MoveContext, effect: Effect): void {
  const { play, key } = context;
  const { start } = play.card;
  const subject: Ref | undefined = "to" in effect && effect.to === "ally" ? start.ally : context.actor;
  if (context.also && PERSONAL.includes(effect.type) && subject === context.actor) {
    playEffect({ ...context, also: undefined }, effect);
    return playEffect({ ...within(context, "also", context.also), also: undefined }, effect);
  }
  const apply = (op: Op): void => void (subject && play.apply(key, subject, op));

  switch (effect.type) {
    case "deal":
      return playDeal(context, effect);
    case "boost":
      return void context.gathered.boosts.push(effect);
    case "suffer":
      return playSuffer(context, effect);
    case "resource": {
      const { formula, ...change } = effect;
      if (!formula) return apply(change);
      const by = rollDamage(play, key, resourceLabel(start.ruleset, change.resource), { formula });
      return by === undefined ? undefined : apply({ ...change, by });
    }
    case "improve":
      return playImprove(context, effect);
    case "state":
      return subject && gainState(play, key, subject, effect.state);
    case "clear":
      return apply({ type: "clear", states: effect.states });
    case "carry":
      return apply(carrying(context, effect));
    case "item":
      return playItem(context, effect);
    case "greater":
      return playGreater(context, effect);
    case "clock":
      return playClock(context, effect);
    case "secondEffort":
      return playSecondEffort(context, effect);
    case "move":
      return playMove(context, effect);
    case "hold":
      return playHold(context, effect);
    case "gmMove":
      return playGmMove(play, key, effect.list);
    case "prompt":
      if (effect.remind) return remind(play, key, noteOf(context, effect.note), effect.remind === "secretly");
      return play.note(noteOf(context, effect.note), "prompt");
    case "each":
      return start.party?.forEach((member, index) => {
        play.note(member.name, "heading");
        playOutcome(within(context, index, member), effect.then);
      });
    case "offer":
      return playOffer(context, effect);
    case "custom":
      return subject && playCustom(context, subject, effect);
    default:
      return effect satisfies never;
  }
}
