import { postCard } from "../../../foundry/chat/post-card.ts";
import type { Message } from "../../../foundry/chat/seats.ts";
import { isFighting } from "./initiative.ts";
import { targetedActors } from "../../../foundry/data/find-actor.ts";
import { currentWorld } from "../../../foundry/data/snapshot-of.ts";
import { CheckRoll } from "./check-roll.ts";
import { facesOf } from "../../../foundry/dice/move-roll.ts";
import { effectLists } from "./check-settings.ts";
import { currentRollMode, visibilityOf } from "../../../foundry/version.ts";
import type { Link } from "../../../engine/card/card.ts";
import { refOf } from "../../../engine/actor-snapshot.ts";
import { checkOf, inputOf, isKnown } from "../rules/check-start.ts";
import { isFreePass, prepareCheck, type CheckSetting } from "../rules/prepare-check.ts";
import { prepareRequest } from "../rules/prepare-request.ts";
import { beforeRoll } from "../../../foundry/roll/before-roll.ts";
import { checkForm, readCheckForm, type CheckFormChoices } from "./check-form.ts";
import { answerTo, currentCall } from "../../../foundry/roll/open-call.ts";
import type { RollOptions } from "../../../foundry/roll/roll-members.ts";
import { RollDialog } from "../../../foundry/roll/roll-dialog.ts";
import { actorOf, rollerOf, rollerSnapshot, type ActorLike } from "../../../foundry/roll/roller.ts";

export interface CheckOptions extends RollOptions {
  link?: Link;
}

/** The uuid of the opponent that some options mean, if any. `not` lists those who roll, and so cannot be it. */
export function opponentIn(
  { opponent, targets, difficulty, attack }: Pick<CheckOptions, "opponent" | "targets" | "difficulty" | "attack">,
  not: string[],
): string | undefined {
  const named = targets ? (targets[0] ?? null) : opponent;
  if (named) return actorOf(named).uuid;
  // A difficulty means that nobody opposes, except in an attack, which needs a target.
  if (named === null || (difficulty !== undefined && !attack)) return undefined;
  return targetedActors().find(({ uuid }) => !not.includes(uuid))?.uuid;
}

export function checkSetting(actor: Actor.Implementation): CheckSetting {
  return {
    actor: rollerSnapshot(actor),
    world: currentWorld(),
    lists: effectLists(),
    totalDecides: game.settings.get("tirada", "totalDecides"),
  };
}

/** The one path by which a check is made, from a sheet, a link, a card or the API. */
export async function rollCheck(
  who: ActorLike,
  skill: string,
  options: CheckOptions = {},
): Promise<Message | undefined> {
  const actor = rollerOf(who);
  const answer = options.dialog && !options.link ? await answerTo(actor.uuid, [checkOf(skill)]) : {};
  if (!answer) return undefined;
  const { link } = { ...options, ...answer };
  const setting = (): CheckSetting => checkSetting(actor);
  const { opponent: _, ...own } = options;
  const opponent = link ? undefined : opponentIn(options, [actor.uuid]);
  // The card that asks for a check sets its task, whatever else the caller has given.
  const { talents = [], bonus = 0, untrained = true, item, damageMode, carried, reason = "" } = own;
  const personal = {
    talents,
    bonus,
    untrained,
    reason,
    ...(item !== undefined && { item }),
    ...(damageMode && { damageMode }),
    ...(carried && { carried }),
  };
  const given = (): CheckFormChoices =>
    link
      ? { ...personal, ...currentCall(link).preset, skill }
      : { ...(isFighting(actor) && { combat: true }), ...own, skill, ...(opponent && { opponent }) };

  let choices = given();
  if (options.dialog) {
    const values = await RollDialog.ask(checkForm(setting, given, Boolean(link)));
    if (!values) return undefined;
    choices = readCheckForm(setting(), given(), values);
  }
  const now = setting();
  const start = prepareCheck(now, choices.skill, choices);
  if (choices.askForHelp) {
    const request = prepareRequest(now.world, skill, [now.actor], start.task);
    // The dialog's mode starts as the user's own. Left like that, it must not hide the card from those who could help.
    const isChosen = options.rollMode !== undefined || choices.rollMode !== currentRollMode();
    const rollMode = isChosen ? choices.rollMode : undefined;
    return postCard({ ...request, actor: refOf(now.actor) }, { forTable: true, rollMode });
  }
  if (link) start.link = currentCall(link).link;
  const hooked = beforeRoll(start, choices.rollMode);
  if (!hooked) return undefined;
  const { added, rollMode } = hooked;
  start.modifiers.push(...added.flatMap(({ source, value }) => (value ? { source, value } : [])));
  if (isFreePass(start, now.actor)) {
    const passes = now.actor.system.carried.find(({ id, passes }) => passes && choices.carried?.includes(id));
    start.modifiers = start.modifiers.filter(({ carried }) => carried === passes?.id);
    return postCard(start, { rollMode });
  }
  const roll = CheckRoll.of(inputOf(start), isKnown(start));
  await roll.evaluate({ allowInteractive: !visibilityOf(rollMode ?? currentRollMode()).blind });
  start.faces = facesOf(roll);
  return postCard(start, {
    rolls: [roll],
    rollMode,
    also: start.opponent?.level === undefined ? start.opponent : undefined,
  });
}
