import type { MoveChoices, MoveSetting } from "../../../engine/card/move-setting.ts";
import type { Move } from "../../../engine/move.ts";
import { listRulesets } from "../../../engine/registry.ts";
import type { DialogField } from "../../../engine/roll-members.ts";
import { refuse } from "../../../engine/rules-error.ts";
import { rulesetOfRoller, type RollableDefinition, type Rolling } from "../../../foundry/roll/roll-members.ts";
import { mayMake, moveRolling } from "../../../foundry/roll/roll-move.ts";
import { listingOf } from "../../../foundry/roll/rollables.ts";
import { movesHeld } from "../../../foundry/roll/roller.ts";
import { itemsInOrder } from "../../../foundry/sheets/item-order.ts";
import { inWords, t } from "../../../foundry/words.ts";
import { chooseSpell, spellsOf } from "../rules/spellbook.ts";

/** The move that an actor casts spells with: one that they hold, or their rule set's, or else any rule set's. */
export function castingMove(actor: Actor.Implementation): Move | undefined {
  const { moves = [], actions = [] } = rulesetOfRoller(actor) ?? {};
  const others = listRulesets().flatMap((each) => each.moves);
  return [...movesHeld(actor), ...moves, ...actions, ...others].find(({ uses }) => uses === "spell");
}

export function spellRolling(actor: Actor.Implementation, spell: Item.Implementation): Rolling {
  const casting = (): Required<Rolling> =>
    moveRolling(actor, castingMove(actor) ?? refuse("refusal.noMove", { move: spell.name }));
  const item = spell.id ?? "";
  return {
    roll: (options) => casting().roll({ ...options, item }),
    odds: (options) => casting().odds({ ...options, item }),
  };
}

export function spellRollables(actor: Actor.Implementation): RollableDefinition[] {
  if (actor.type === "npc") return [];
  const move = castingMove(actor);
  const spells = move && !mayMake(move) ? [] : itemsInOrder(actor, "spell");
  return spells.map((spell) => ({ ...listingOf(spell, "spell"), order: 40, ...spellRolling(actor, spell) }));
}

/** The roll dialog's list of spells, for a move that is made with one. */
export function spellField({ move, actor }: MoveSetting, choices: MoveChoices): DialogField[] {
  if (move.uses !== "spell") return [];
  const options = spellsOf(actor).map(({ id, name, system }) => ({
    value: id,
    label: system.memorised ? inWords(name) : t("dialog.unmemorised", { spell: name }),
  }));
  const value = chooseSpell(actor, choices.item).id;
  return [{ name: "item", label: t("dialog.spell"), type: "select", value, options }];
}
