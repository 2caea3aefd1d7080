import { stateLabel } from "../labels.ts";
import { findState } from "../registry.ts";
import type { Ref } from "../actor-snapshot.ts";
import { say } from "../text.ts";
import type { Play } from "./play.ts";

/** Adds a state, once its player has confirmed one that is fatal. */
export function gainState(play: Play, key: string, actor: Ref, state: string): void {
  if (findState(state)?.fatal) {
    const label = say("card.confirmState", { name: actor.name, state: stateLabel(state) });
    const confirmed = play.pick(`${key} confirm`);
    if (!confirmed) {
      const offers = [{ id: "confirm", label }];
      return play.ask({
        key: `${key} confirm`,
        by: actor,
        prompt: say("card.fatal"),
        style: "options",
        offers: () => offers,
      });
    }
    play.picked(label, confirmed);
  }
  play.apply(key, actor, { type: "state", state });
}
