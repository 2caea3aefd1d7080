import type { GreaterEffect, ItemEffect } from "../effect.ts";
import { atHand } from "../gear.ts";
import type { ActorSnapshot } from "../actor-snapshot.ts";
import { spellsOf, whyNotMemorise } from "../../features/spellbook/rules/spellbook.ts";
import { say, type Text } from "../text.ts";
import type { Offer } from "./ask.ts";
import type { Facts } from "./card.ts";
import type { MoveContext } from "./move-context.ts";

/** Asks the player for a choice among their items, and gives its facts once it is made. */
function askAboutItems(
  { play, key, actor }: MoveContext,
  prompt: Text,
  offers: (snapshot: ActorSnapshot) => Offer[],
): Facts | undefined {
  const decision = play.pick(key);
  if (decision) play.picked(decision.facts?.label ?? "", decision);
  else {
    const labelled = (offer: Offer): Offer => ({ ...offer, facts: { label: offer.label, ...offer.facts } });
    play.ask({
      key,
      by: actor,
      prompt,
      style: "options",
      offers: (world) => [world.actor(actor.uuid) ?? []].flat().flatMap(offers).map(labelled),
    });
  }
  return decision?.facts;
}

function wearOffers(snapshot: ActorSnapshot): Offer[] {
  const offers = snapshot.items
    .filter((item) => item.type === "gear" && atHand(item))
    .map(({ id, name, system }): Offer => {
      const label =
        system.condition === "damaged" ? say("wear.lose", { item: name }) : say("wear.damage", { item: name });
      return { id, label, facts: { item: id } };
    });
  return offers.length ? offers : [{ id: "nothing", label: say("wear.nothing") }];
}

/** The spells marked as read are the previous list, until the player changes the marks. */
function memoriseOffers(snapshot: ActorSnapshot): Offer[] {
  if (!spellsOf(snapshot).length) return [];
  const read = spellsOf(snapshot).filter(({ system }) => system.read);
  const spells: Text = { list: read.map(({ name }) => name) };
  const label = read.length ? say("rest.memorise", { spells }) : say("rest.memoriseNone");
  const facts = { label, items: read.map(({ id }) => id) };
  const barred = whyNotMemorise(snapshot, read.length);
  const anyway: Offer[] = barred ? [{ id: "anyway", label: say("card.allow"), by: "gm", facts }] : [];
  return [{ id: "memorise", label, facts, barred }, ...anyway];
}

export function playItem(context: MoveContext, { change }: ItemEffect): void {
  const { play, key, actor } = context;
  const used = play.card.start.item?.id;
  if (change === "restock") play.apply(key, actor, { type: "restock" });
  if (change === "spend" && used) play.apply(key, actor, { type: "spend", item: used });
  if (change === "forget" && used) play.apply(key, actor, { type: "set", item: used, path: "memorised", value: false });
  if (change === "wear") {
    const item = askAboutItems(context, say("wear.which"), wearOffers)?.item;
    if (item) play.apply(key, actor, { type: "wear", item });
  }
  if (change === "memorise") {
    const items = askAboutItems(context, say("rest.read"), memoriseOffers)?.items;
    if (items) play.apply(key, actor, { type: "memorise", items });
  }
}

export function playGreater({ play, gathered }: MoveContext, { aspect }: GreaterEffect): void {
  const { greater, extra } = play.card.start.item ?? {};
  const text = greater?.[aspect];
  if (text) play.note(text, "prompt");
  if (extra && aspect === "damage") gathered.boosts.push({ type: "boost", formula: extra });
}
