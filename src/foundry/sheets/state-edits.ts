import { statesRulesetOfActor } from "../data/actor-ruleset.ts";
import { addState, endState } from "../data/state-effects.ts";
import { inform } from "../notify.ts";
import { stateLabel } from "../../engine/labels.ts";
import { say } from "../../engine/text.ts";
import { inTurn } from "./in-turn.ts";

type Owner = Actor.Implementation;

function effectsGiving(actor: Owner, state: string): ActiveEffect.Implementation[] {
  return actor.appliedEffects.filter(({ statuses }) => statuses.has(state));
}

/** An effect that belongs to an item, or does more than give the state, is kept, and the user is told so. */
async function endLevels(actor: Owner, state: string, levels?: number): Promise<void> {
  const before = effectsGiving(actor, state).map(({ uuid }) => uuid);
  await endState(actor, state, levels);
  for (const { uuid, name, active, statuses } of actor.allApplicableEffects()) {
    if (!before.includes(uuid) || (active && statuses.has(state))) continue;
    inform(say("effectList.stateEnded", { state: stateLabel(state, statesRulesetOfActor(actor)), effect: name }));
  }
}

/** Turns a state on or off or, with `on` left out, to the opposite of what it is. */
export function setState(actor: Owner, state: string, on?: boolean): Promise<void> {
  return inTurn(actor.effects, async () => {
    const held = effectsGiving(actor, state).length > 0;
    if (on === held) return;
    await (held ? endLevels(actor, state) : addState(actor, state));
  });
}

export function lowerState(actor: Owner, state: string): Promise<void> {
  return inTurn(actor.effects, () => endLevels(actor, state, 1));
}
