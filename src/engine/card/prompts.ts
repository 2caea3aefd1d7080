import { say, type Text } from "../text.ts";
import type { Play } from "./play.ts";

/** Something for the GM to do in the fiction. It stays among what is waiting for them until they mark it done. */
export function remind(play: Play, key: string, text: Text, secret: boolean): void {
  const done = play.pick(key);
  if (done) return play.show({ type: "picked", label: text, decision: done, secret });
  const offers = [{ id: "done", label: say("card.done") }];
  const waitsFor = say("card.gmWill", { text });
  play.ask({ key, by: "gm", prompt: text, style: "buttons", secret, waitsFor, offers: () => offers });
}
