import type { Input, Offer } from "../../../engine/card/ask.ts";
import type { Facts, PickDecision } from "../../../engine/card/card.ts";
import type { Play } from "../../../engine/card/play.ts";
import { whyCannotAct } from "../../../engine/can-act.ts";
import { bandLabel } from "../../../engine/labels.ts";
import { shortfall } from "../../../engine/resources.ts";
import { refuse, refuseWith } from "../../../engine/rules-error.ts";
import type { World } from "../../../engine/world.ts";
import { say, type Text } from "../../../engine/text.ts";
import type { CheckStart } from "./check-start.ts";
import { willCosts, type CheckResult } from "./resolve-check.ts";
import { onceUsed } from "./used-help.ts";

export function showSpent(play: Play<CheckStart>, spent: PickDecision[]): void {
  for (const decision of spent) {
    const amount = decision.facts?.amount ?? 0;
    const cost = { type: "resource", resource: "will", by: -amount, cost: true } as const;
    play.picked(say("will.spent", { amount }), decision);
    play.apply(`will ${decision.id}`, play.card.start.actor, cost);
  }
}

/** Against a hidden difficulty, Will is spent once and blindly. Spending a point at a time would reveal the number. */
export function offerWill(play: Play<CheckStart>, result: CheckResult, hidden: boolean): void {
  const { actor, ruleset } = play.card.start;
  const costs = willCosts(result);
  if (!costs.length) return;
  const offers = (world: World): Offer[] => {
    const sheet = world.actor(actor.uuid);
    const helpless = sheet && whyCannotAct(sheet);
    const short = (amount: number): Text | undefined =>
      helpless ?? (sheet && shortfall(sheet, { resource: "will", by: -amount, cost: true }));
    const read = ({ text = "" }: Input): Facts => {
      if (!/^\s*\+?0*[1-9]\d{0,5}\s*$/.test(text)) refuse("will.badAmount", { value: text });
      const reason = short(Number(text));
      return reason ? refuseWith(reason) : { amount: Number(text) };
    };
    const priced = costs.map(([id, amount]) => ({
      id,
      label: say("will.buy", { outcome: bandLabel(ruleset, id), amount }),
      facts: { amount },
      barred: short(amount),
    }));
    return [
      { id: "spend", label: say("will.spend"), read, reveals: hidden, barred: helpless },
      ...(hidden ? [] : priced),
    ];
  };
  const prompt = hidden ? say("will.blind") : say("will.prompt");
  const [field, passed] = [say("will.amount"), onceUsed(play.card.start)];
  play.ask({ key: "will", by: actor, prompt, style: "buttons", optional: true, field, passed, offers });
}
