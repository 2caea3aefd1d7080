import { printFormula } from "../../../engine/formula.ts";
import { findRuleset, listRulesets } from "../../../engine/registry.ts";
import { CHECK_DICE } from "../rules/resolve-check.ts";
import { skillsOf } from "../rules/skill-list.ts";
import { currentWorld, snapshotOf } from "../../../foundry/data/snapshot-of.ts";

function initiativeLevel(actor: Actor.Implementation): number {
  const snapshot = snapshotOf(actor);
  // An NPC has no rule set of its own, so the skills that it holds decide.
  const rulesets = snapshot.type === "npc" ? listRulesets() : [findRuleset(snapshot.system.ruleset)];
  const ids = rulesets.map((ruleset) => ruleset?.skills?.initiative);
  return skillsOf(currentWorld(), snapshot).find(({ id, level }) => level !== null && ids.includes(id))?.level ?? 0;
}

class TiradaCombatant extends Combatant {
  protected override _getInitiativeFormula(): string {
    return printFormula({ ...CHECK_DICE, constant: this.actor ? initiativeLevel(this.actor) : 0 });
  }
}

export function registerInitiative(): void {
  Object.assign(CONFIG.Combatant, { documentClass: TiradaCombatant });
}

/** Whether an actor is in a combat that has begun. Unlinked tokens share an actor's id, so the uuid decides. */
export function isFighting({ uuid }: Actor.Implementation): boolean {
  return game.combats.some(
    ({ started, combatants }) => started && combatants.some(({ actor }) => actor?.uuid === uuid),
  );
}
