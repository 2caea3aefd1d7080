import { combineModes } from "../dice.ts";
import type { DealEffect, SufferEffect } from "../effect.ts";
import type { Ref } from "../actor-snapshot.ts";
import { say } from "../text.ts";
import { playAttack } from "./attack.ts";
import { dealDamage, rollDamage, type Damage } from "./damage.ts";
import type { MoveContext } from "./move-context.ts";
import { targetsOf } from "./targets.ts";

function targets({ play, gathered }: MoveContext): Ref[] {
  return (gathered.targets ??= targetsOf(play, play.card.start.targets, play.card.start.actor));
}

export function playDeal(context: MoveContext, effect: DealEffect): void {
  const { play, gathered } = context;
  const own = play.card.start.damage;
  const formula = effect.formula ?? own?.formula;
  if (!formula) return;
  const damage: Damage = {
    formula,
    extra: gathered.boosts.flatMap((boost) => boost.formula ?? []),
    mode: combineModes([own?.mode, ...gathered.boosts.map((boost) => boost.mode)]),
    pierce: effect.pierce ?? own?.pierce,
  };
  const key = `deal${gathered.harms.deal++ || ""}`;
  if (!targets(context).length) rollDamage(play, `${key}-0`, say("damage.title"), damage);
  targets(context).forEach((target, index) => dealDamage(play, `${key}-${index}`, damage, target));
}

export function playSuffer(context: MoveContext, { formula, pierce }: SufferEffect): void {
  const { play, actor, gathered } = context;
  const key = `suffer${gathered.harms.suffer++ || ""}`;
  if (formula) return void dealDamage(play, key, { formula, pierce }, actor);
  const foes = targets(context).length ? targets(context) : [undefined];
  foes.forEach((attacker, index) => playAttack(play, `${key}-${index}`, { victim: actor, attacker }));
}
