import { actingFor } from "../foundry/roll/acting-for.ts";
import { attackWith } from "../foundry/roll/attack-with.ts";
import { choose } from "../foundry/card/choose.ts";
import { castSpell, rollMove, type MoveOptions } from "../foundry/roll/roll-move.ts";
import { startHarm } from "../foundry/roll/start-harm.ts";
import { askView } from "../foundry/chat/ask-view.ts";
import { canRead, seatOf, type Message } from "../foundry/chat/seats.ts";
import { send } from "../foundry/referee/send.ts";
import { shownCard, shownWorld } from "../foundry/chat/shown-card.ts";
import { cardOf } from "../foundry/data/card-data.ts";
import { findActor, findToken } from "../foundry/data/find-actor.ts";
import { warnOnRefusal } from "../foundry/notify.ts";
import { ROLL, standingPicks } from "../engine/card/card.ts";
import { derive } from "../engine/card/derive.ts";
import { refuse } from "../engine/rules-error.ts";
import { checkAndRegisterRuleset } from "../engine/check-ruleset.ts";
import { registerEffectKind } from "../engine/effect-steps.ts";
import { moveOdds, resolveMove } from "../engine/resolve-move.ts";
import { checkOdds, resolveCheck } from "../features/skill-checks/rules/resolve-check.ts";
import type { RequestOptions } from "../features/skill-checks/foundry/request-roll.ts";
import { rollCheck } from "../features/skill-checks/foundry/roll-check.ts";
import type { SkillData } from "../features/skill-checks/foundry/skill-data.ts";
import { callAccident, takeTurn } from "../games/eidos/foundry/take-turn.ts";
import { resolveAccident } from "../games/eidos/rules/accidents.ts";
import { refreshRulesets } from "../foundry/data/world-rulesets.ts";
import type { Choice, OpenChoice, Ruleset, TiradaApi } from "./types.ts";
import { applyDamage } from "./apply-damage.ts";
import { odds, roll, rollables } from "./rollables.ts";

/** A card's chat message, or its id. */
export type CardLike = Message | string;

function messageOf(card: CardLike): Message {
  const message = game.messages.get(typeof card === "string" ? card : (card?.id ?? ""));
  return message && cardOf(message) ? message : refuse("refusal.noCard");
}

/** Lists what the current user can choose on a card just now. */
function choices(card: CardLike): OpenChoice[] {
  const message = messageOf(card);
  const stored = cardOf(message);
  if (!stored || !canRead(message, game.user)) return [];
  const [seat, world] = [seatOf(game.user), shownWorld(message)];
  return derive(shownCard(message, stored)).asks.flatMap((ask) =>
    (askView(ask, seat, world)?.offers ?? []).flatMap(({ id, label, barred }) =>
      barred ? [] : [{ ask: ask.key, option: id, label }],
    ),
  );
}

/**
 * Makes a choice on a card, as a click would. `ask` may be left out where only one open choice has that option.
 * @example await game.system.api.decide(message, { option: "press" });
 */
async function decide(card: CardLike, choice: Choice): Promise<Message | undefined> {
  const asks = choice.ask ? [choice] : choices(card).filter(({ option }) => option === choice.option);
  if (asks.length > 1) refuse("refusal.ambiguous", { asks: asks.map(({ ask }) => ask).join(", ") });
  return choose(messageOf(card), { ...choice, ask: asks[0]?.ask ?? refuse("refusal.illegal") });
}

/** Undoes a decision, by its id. With none: the card's latest or, if none stands, the roll itself. */
async function undo(card: CardLike, decision?: string): Promise<void> {
  const message = messageOf(card);
  const stored = cardOf(message);
  await send(message, { undo: decision ?? (stored && standingPicks(stored).at(-1)?.id) ?? ROLL });
}

/** Carries out a card's waiting effects: a GM's click on "Apply" or "Settle". */
async function resume(card: CardLike): Promise<void> {
  await send(messageOf(card), { resume: true });
}

/**
 * Rolls an actor's move, casts its spell or attacks with its weapon, for a hotbar macro. A traveller's own uuid takes
 * their turn. An actor in the directory acts through its selected token. It warns, rather than throws, if it cannot.
 */
function rollItem(uuid: string, options: MoveOptions = {}): Promise<Message | undefined> {
  return warnOnRefusal(async () => {
    const [holder = "", id] = String(uuid).split(".Item.");
    const named = findActor(holder);
    if (!named || (id !== undefined && !named.items.has(id))) return refuse("refusal.noItem");
    // A macro made on a token means that token, even once it is linked.
    const actor = findToken(holder) ? named : actingFor(named);
    if (id === undefined) return takeTurn(actor, options);
    const item = actor.items.get(id) ?? refuse("refusal.noItem");
    if (item.type === "move") return rollMove(actor, item, options);
    if (item.type === "skill")
      return rollCheck(actor, (item.system as SkillData).key, { dialog: options.dialog ?? false });
    if (item.type === "spell") return castSpell(item, options);
    return attackWith(actor, item, options.dialog);
  });
}

let isSetUp = false;
Hooks.once("setup", () => void (isSetUp = true));

/** `game.system.api`. A call that the rules refuse throws a `RulesError`. */
export const api = Object.freeze({
  resolveMove,
  moveOdds,
  resolveCheck,
  checkOdds,
  resolveAccident,
  registerRuleset(ruleset: Ruleset): void {
    checkAndRegisterRuleset(ruleset);
    if (isSetUp) refreshRulesets();
  },
  registerEffectKind,
  parseMoves: async (text: string) => (await import("../homebrew/rules/parse-moves.ts")).parseMoves(text),
  rollables,
  roll,
  odds,
  applyDamage,
  rollMove,
  rollCheck,
  requestRoll: async (options?: RequestOptions) =>
    (await import("../features/skill-checks/foundry/request-roll.ts")).requestRoll(options),
  rollItem,
  startHarm,
  takeTurn,
  callAccident,
  choices,
  decide,
  undo,
  resume,
} satisfies TiradaApi<Actor.Implementation, Message>);
