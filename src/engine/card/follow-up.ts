import { moveLabel } from "../labels.ts";
import { companionsOf } from "../companions.ts";
import { refOf, type Ref } from "../actor-snapshot.ts";
import type { World } from "../world.ts";
import { say, type Text } from "../text.ts";
import type { Offer } from "./ask.ts";
import type { Facts } from "./card.ts";
import type { Play } from "./play.ts";

/** Asks any one of an actor's companions for a move. Gives its result, or no facts if the GM says that nobody helps. */
export function askAnAlly(play: Play, key: string, what: string, actor: Ref, prompt: Text): Facts | undefined {
  const title = moveLabel(what);
  const decision = play.pick(key);
  if (decision?.linked) return play.showAnswer(decision, title);
  if (decision) {
    play.picked(say("link.nobody"), decision);
    return {};
  }
  const offers = (world: World): Offer[] => {
    const snapshot = world.actor(actor.uuid);
    const helpers = (snapshot ? companionsOf(world, snapshot) : []).map((helper): Offer => ({
      id: helper.uuid,
      label: say("link.rollAs", { name: helper.name, title }),
      by: refOf(helper),
      roll: { actor: helper.uuid, what },
      barred: helper.uuid === actor.uuid ? say("refusal.ownRoll", { name: actor.name }) : undefined,
    }));
    return [...helpers, { id: "nobody", label: say("link.nobody") }];
  };
  play.ask({ key, by: "gm", waitsFor: say("link.anAlly"), prompt, style: "options", offers });
  return undefined;
}
