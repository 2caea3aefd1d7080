import { cardOf } from "../data/card-data.ts";
import { findActor } from "../data/find-actor.ts";
import { currentWorld } from "../data/snapshot-of.ts";
import { knows, shownName } from "../data/shown-name.ts";
import { refsIn, renamed, shownBareName } from "../data/shown-text.ts";
import { t } from "../words.ts";
import type { Card, Due, Entry } from "../../engine/card/card.ts";
import { derive } from "../../engine/card/derive.ts";
import { sameDue } from "../../engine/card/play.ts";
import type { ActorSnapshot } from "../../engine/actor-snapshot.ts";
import type { World } from "../../engine/world.ts";
import type { Message } from "./seats.ts";
import { stagingOf } from "./staging.ts";

/**
 * A carried bonus has its giver's name in its op, so renaming changes the op. The ledger's entry is given the renamed op
 * too, or it would no longer match and the bonus would seem not to have been applied.
 */
function ledgerFor(shown: Card, card: Card): Entry[] {
  const isGift = ({ op }: Due): boolean => op.type === "carry";
  if (!card.ledger.some(isGift)) return shown.ledger;
  const [stored, due] = [derive(card).due, derive(shown).due];
  return shown.ledger.map((entry, index) => {
    const stands = isGift(entry) && stored.some((each) => sameDue(each, card.ledger[index] ?? entry));
    const now = stands ? due.find(({ key, actor }) => key === entry.key && actor === entry.actor) : undefined;
    return now ? { ...entry, op: now.op } : entry;
  });
}

/**
 * A copy of a card in which every actor has the name that the current user knows it by, so that whatever the rules say
 * of it keeps the secret. It is only for showing: never store it, or decide on it.
 */
export function shownCard(message: Message, card: Card): Card {
  const [staging, refs] = [stagingOf(message), refsIn(card)];
  const shown = renamed(card, {
    ref: (ref) => shownName(ref, staging),
    bare: (name) => shownBareName(name, refs, staging),
  });
  return { ...shown, ledger: ledgerFor(shown, card) };
}

/** The world that goes with `shownCard`, for the words of a card's offers. */
export function shownWorld(message: Message, world: World = currentWorld()): World {
  const staging = stagingOf(message);
  // Spreading a snapshot would copy its data and items, which are otherwise copied only if they are read.
  const shown = (snapshot: ActorSnapshot): ActorSnapshot =>
    Object.defineProperties({} as ActorSnapshot, {
      ...Object.getOwnPropertyDescriptors(snapshot),
      name: { get: () => shownName(snapshot, staging), enumerable: true },
    });
  return {
    ...world,
    actor(uuid) {
      const snapshot = world.actor(uuid);
      return snapshot && shown(snapshot);
    },
    characters: () => world.characters().map(shown),
  };
}

/** Who a card's header says it is from, if it is an actor's. Those who know a disguise are told who is behind it. */
export function shownSpeaker(message: Message): string | undefined {
  const [ref] = refsIn(cardOf(message)?.start?.actor);
  if (!ref) return undefined;
  const name = shownName(ref, stagingOf(message));
  const actor = findActor(ref.uuid);
  const disguised = actor?.type === "npc" && !actor.isToken && !name.includes(actor.name);
  return disguised && knows(ref.uuid) ? t("names.behind", { name, actor: actor.name }) : name;
}
