import { bandLabel, moveLabel } from "../labels.ts";
import { companionsOf } from "../../features/party/rules/party.ts";
import { refOf, type Ref, type World } from "../actor-snapshot.ts";
import { say, type Text } from "../text.ts";
import type { Offer, RollOffer } from "./ask.ts";
import type { Facts, PickDecision } from "./card.ts";
import type { Play } from "./play.ts";

function showAnswer(play: Play, decision: PickDecision, title: Text): Facts {
  const { actor, band } = decision.facts ?? {};
  const result = band ? bandLabel(play.card.start.ruleset, band) : "…";
  play.picked(say("link.answered", { name: actor?.name ?? "", title, result }), decision);
  return decision.facts ?? {};
}

/** Asks an actor for a roll on a card of its own. Gives its result once there is one. The GM may waive it. */
export function askForMove(
  play: Play,
  key: string,
  roll: RollOffer,
  actor: Ref,
  title = moveLabel(roll.what),
): Facts | undefined {
  const decision = play.pick(key);
  if (decision?.linked) return showAnswer(play, decision, title);
  if (decision) play.picked(say("link.waived", { title }), decision);
  else {
    const offers: Offer[] = [
      { id: "roll", label: say("link.roll", { title }), roll },
      { id: "waive", label: say("link.waive"), by: "gm" },
    ];
    play.ask({
      key,
      by: actor,
      prompt: say("link.calledFor", { name: actor.name }),
      style: "buttons",
      offers: () => offers,
    });
  }
  return undefined;
}

/** Asks any one of an actor's companions for a move. Gives its result, or no facts if the GM says that nobody helps. */
export function askAnAlly(play: Play, key: string, what: string, actor: Ref, prompt: Text): Facts | undefined {
  const title = moveLabel(what);
  const decision = play.pick(key);
  if (decision?.linked) return showAnswer(play, decision, title);
  if (decision) {
    play.picked(say("link.nobody"), decision);
    return {};
  }
  const offers = (world: World): Offer[] => {
    const sheet = world.actor(actor.uuid);
    const helpers = (sheet ? companionsOf(world, sheet) : []).map((helper): Offer => ({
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
