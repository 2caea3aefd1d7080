import type { Ref } from "../actor-snapshot.ts";
import { playAttack } from "../card/attack.ts";
import { dealDamage } from "../card/damage.ts";
import { numberedKey } from "../card/move-context.ts";
import { playRows } from "../card/rows.ts";
import { moveTargets } from "../card/targets.ts";
import { common, type Effect } from "../effect.ts";
import { registerEffect } from "../effect-registry.ts";
import type { Fields } from "../fields.ts";
import { say } from "../text.ts";

const fields = { formula: { kind: "formula", label: "suffered" }, pierce: common.pierce } as const satisfies Fields;

declare module "../effect.ts" {
  interface EffectFields {
    suffer: typeof fields;
  }
}

/** The roller suffers `formula` at once or, with none, each target's attack when the GM applies it. */
registerEffect({
  type: "suffer",
  fields,
  // The foe answers after the roller's own blow.
  afterPicks: 1,
  personal: true,
  prepare: (start, _effect, { targets }) => void (start.targets = targets),
  play(context, { formula, pierce }) {
    const { play, actor } = context;
    const key = numberedKey(context, "suffer");
    if (formula) return void dealDamage(play, key, { formula, pierce }, actor);
    const targets = moveTargets(context);
    const attack = (attacker: Ref | undefined, index: number): void =>
      playAttack(play, `${key}-${index}`, { victim: actor, attacker });
    if (!targets.length) attack(undefined, 0);
    playRows(play, { title: say("block.attacksOn", { name: actor.name }), on: actor }, targets, attack);
  },
});

export const sufferTheirAttack: Effect<"suffer"> = { type: "suffer" };
