import { refOf } from "../engine/actor-snapshot.ts";
import type { CallStart } from "../engine/card/call-card.ts";
import { ROLL, standingPicks } from "../engine/card/card.ts";
import { derivedId } from "../engine/derived-id.ts";
import { findRuleset } from "../engine/registry.ts";
import { isDead, stateRuleFor } from "../engine/states.ts";
import { openCardsOf } from "./chat/open-cards.ts";
import { postCard } from "./chat/post-card.ts";
import { refereeOf } from "./chat/seats.ts";
import type { WithBefore } from "./data/actor.ts";
import { cardOf } from "./data/card-data.ts";
import { nextOrder } from "./data/entry-order.ts";
import { currentHealth } from "./data/floating-health.ts";
import { snapshotOf } from "./data/snapshot-of.ts";
import { warnOnRefusal } from "./notify.ts";
import { send } from "./referee/send.ts";

/** Added to a write's options, by the uuid of each actor that it edits by hand: the tab that wrote, which alone calls. */
interface ByHand {
  tiradaByHand?: Record<string, string>;
  keepId?: boolean | undefined;
}

const tab = foundry.utils.randomID();

function mark({ id, uuid, type }: Actor.Implementation, options: ByHand): void {
  if (id && type === "character") (options.tiradaByHand ??= {})[uuid.replaceAll(".", "-")] = tab;
}

function isMarked({ uuid }: Actor.Implementation, options: ByHand): boolean {
  return options.tiradaByHand?.[uuid.replaceAll(".", "-")] === tab;
}

function call(actor: Actor.Implementation, move: string | undefined, cause: CallStart["cause"]): void {
  const snapshot = snapshotOf(actor);
  if (!move || actor.pack || isDead(snapshot)) return;
  const start: CallStart = { kind: "call", actor: refOf(snapshot), ruleset: snapshot.system.ruleset, move, cause };
  void warnOnRefusal(() => postCard(start, { forTable: actor.hasPlayerOwner }));
}

function stateGained(effect: ActiveEffect.Implementation, options: ByHand): void {
  const { parent: actor, id } = effect;
  if (!id || !(actor instanceof Actor) || !isMarked(actor, options) || !effect.active) return;
  // Several levels can come in one write. An item's effect is not in this list, and so counts as earlier.
  const order = actor.effects.contents;
  const earlier = actor.appliedEffects.filter((each) => order.indexOf(each) < order.indexOf(effect));
  for (const state of effect.statuses) {
    const rule = earlier.some(({ statuses }) => statuses.has(state)) && stateRuleFor(snapshotOf(actor), state);
    if (rule && rule.stacks) call(actor, rule.calls, { state, id });
  }
}

/** Health has no id, so a call that nobody answered would come back at the next fall to 0. It is taken back instead. */
function recovered(actor: Actor.Implementation): void {
  for (const message of openCardsOf(actor.uuid, "kind call")) {
    const card = cardOf(message);
    const isOver = card && "health" in (card.start as CallStart).cause && !standingPicks(card).length;
    if (!isOver || !refereeOf(message)?.isSelf) continue;
    // Each tab of the referee sends the same command, so it is decided once.
    void warnOnRefusal(() => send(message, { undo: ROLL }, derivedId(`${message.id} recovered`)));
  }
}

/** Calls for the move that the rules require when a sheet, a token's bar or a macro adds a state or empties health. */
export function watchCalls(): void {
  Hooks.on("preCreateActiveEffect", ({ parent }, data, options: ByHand) => {
    // The referee gives each effect its id, and the card makes its own call.
    if (parent instanceof Actor && !(options.keepId && data._id)) mark(parent, options);
  });
  Hooks.on("createActiveEffect", stateGained);
  Hooks.on("preUpdateActor", (actor, changed, options: object) => {
    const has = (path: string): unknown => foundry.utils.getProperty(changed, `system.${path}`);
    if (has("resources") && !has("receipts") && currentHealth(actor)) mark(actor, options);
  });
  Hooks.on("updateActor", (actor, _changed, options: object) => {
    const before = (options as WithBefore).tirada?.[actor.id ?? ""]?.health;
    if (before === 0 && currentHealth(actor)) recovered(actor);
    if (!isMarked(actor, options) || currentHealth(actor) !== 0) return;
    const { health = "", downed } = findRuleset(snapshotOf(actor).system.ruleset) ?? {};
    call(actor, downed, { health, order: nextOrder() });
  });
}
