import { findRuleset } from "../registry.ts";
import { refuse } from "../rules-error.ts";
import { say, textOf, type Text } from "../text.ts";
import type { Offer } from "./ask.ts";
import type { Play } from "./play.ts";

/** Something for the GM to do in the fiction. It stays among what is waiting for them until they mark it done. */
export function remind(play: Play, key: string, text: Text, secret: boolean): void {
  const done = play.pick(key);
  if (done) return play.show({ type: "picked", label: text, decision: done, secret });
  const offers = [{ id: "done", label: say("card.done") }];
  const waitsFor = say("card.gmWill", { text });
  play.ask({ key, by: "gm", prompt: text, style: "buttons", secret, waitsFor, offers: () => offers });
}

export function playGmMove(play: Play, key: string, list: string): void {
  const ruleset = findRuleset(play.card.start.ruleset);
  const ids = ruleset?.lists?.[list] ?? [];
  const label = (slot: string): Text => (ruleset && ids.length ? textOf(ruleset, slot) : say("card.gmMove"));
  const title = label(`list-${list}`);
  const made = play.pick(key);
  if (made)
    return play.picked(
      say("card.from", { name: title, text: made.facts?.text ?? label(`list-${list}-${made.option}`) }),
      made,
    );
  const offers: Offer[] = [
    ...ids.map((id) => ({ id, label: label(`list-${list}-${id}`) })),
    {
      id: "own",
      label: say("card.ownMove"),
      read: ({ text = "" }) => (text.trim() ? { text: text.trim() } : refuse("refusal.noText")),
    },
  ];
  play.ask({ key, by: "gm", prompt: title, style: "options", field: say("card.writeMove"), offers: () => offers });
}
