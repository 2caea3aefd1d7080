import type { ActorSnapshot } from "../../../engine/actor-snapshot.ts";
import type { Offer } from "../../../engine/card/ask.ts";
import { askAboutItems } from "../../../engine/card/ask-about-items.ts";
import { foundOn, noteFound, type Found } from "../../../engine/card/found.ts";
import { assign } from "../../../engine/change.ts";
import type { Effect } from "../../../engine/effect.ts";
import { defineEffect } from "../../../engine/effect-registry.ts";
import { say, type Text } from "../../../engine/text.ts";
import { spellsOf, whyNotMemorise } from "./spellbook.ts";

declare module "../../../engine/op.ts" {
  interface OpData {
    memorise: { items: string[] };
  }
}

declare module "../../../engine/card/found.ts" {
  interface Found {
    /** The ids of the spells that were memorised. */
    memorised?: string[];
    /** The cards that had taken the other spells out of memory. */
    forgottenOn?: string[];
  }
}

/** A rest is over once a spell has been forgotten since, even one that a later rest had memorised. */
function whyOver(actor: ActorSnapshot, { memorised, forgottenOn = [] }: Found): Text | undefined {
  const spell = spellsOf(actor).find(
    ({ id, system, changedBy }) =>
      !system.memorised && (memorised?.includes(id) || (memorised && changedBy && !forgottenOn.includes(changedBy))),
  );
  return spell && say("moment.forgottenSince", { name: actor.name, spell: spell.name });
}

/** Offers to memorise the spells that are marked as read. The marks stay, so the next rest offers the same list. */
function offersFor(actor: ActorSnapshot): Offer[] {
  if (!spellsOf(actor).length) return [];
  const read = spellsOf(actor).filter(({ system }) => system.read);
  const spells: Text = { list: read.map(({ name }) => name) };
  const label = read.length ? say("rest.memorise", { spells }) : say("rest.memoriseNone");
  const facts = { label, items: read.map(({ id }) => id) };
  const barred = whyNotMemorise(actor, read.length);
  const anyway: Offer[] = barred ? [{ id: "anyway", label: say("card.allow"), by: "gm", facts }] : [];
  return [{ id: "memorise", label, facts, barred }, ...anyway];
}

/** Memorises the spells that are marked as read, and no others. */
export const memoriseEffect = defineEffect({
  type: "memorise",
  changesItems: true,
  prepare: (start, _effect, { world }) =>
    noteFound(start, world, (found, actor) => {
      const spells = spellsOf(actor);
      found.memorised = spells.flatMap(({ id, system }) => (system.memorised ? id : []));
      const cards = spells.flatMap(({ system, changedBy }) => (!system.memorised && changedBy) || []);
      if (cards.length) found.forgottenOn = [...new Set(cards)];
    }),
  play(context) {
    const found = foundOn(context, context.actor);
    const items = askAboutItems(context, say("rest.read"), offersFor, (actor) => whyOver(actor, found))?.items;
    if (items) context.play.apply(context.key, context.actor, { type: "memorise", items });
  },
  perform: (actor, { items }) => ({
    changes: spellsOf(actor).flatMap(({ id }) => [
      ...assign(actor, "memorised", items.includes(id), id),
      ...(items.includes(id) ? assign(actor, "forgotten", false, id) : []),
    ]),
  }),
});

export const memoriseSpells: Effect<"item"> = { type: "item", change: "memorise" };
