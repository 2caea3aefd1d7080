import { signed } from "../../engine/text.ts";
import { findRuleset } from "../../engine/registry.ts";

const COLOURS = { damage: "#ff6b5e", healing: "#6fdc8c" };

/** An actor's health as its bar shows it, if it has any. */
export function currentHealth(actor: Actor.Implementation): number | undefined {
  const ruleset = findRuleset(String(foundry.utils.getProperty(actor, "system.ruleset")));
  const health = actor.type === "npc" ? "hp" : ruleset?.health;
  const value = health && foundry.utils.getProperty(actor, `system.resources.${health}.value`);
  return typeof value === "number" ? value : undefined;
}

/** The tokens on the viewed scene that an update of this actor changes. */
export function ownTokens(actor: Actor.Implementation): TokenDocument.Implementation[] {
  return actor.token ? [actor.token] : actor.getActiveTokens(true, true);
}

/** Floats a change of health over each token that this user can see. */
export function floatHealth(actor: Actor.Implementation, difference: number): void {
  if (!difference) return;
  const style = { fill: COLOURS[difference < 0 ? "damage" : "healing"], stroke: 0x000000, strokeThickness: 4 };
  for (const { object, isSecret, parent } of ownTokens(actor)) {
    if (parent !== canvas?.scene || !object?.visible || isSecret) continue;
    void canvas.interface?.createScrollingText(object.center, signed(difference), style);
  }
}
