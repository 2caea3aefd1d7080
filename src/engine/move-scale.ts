import type { Move } from "./move.ts";
import { oneOf } from "./rules-error.ts";
import type { Ruleset } from "./ruleset.ts";
import type { Scale } from "./scale.ts";

const CLASSIC: Scale = {
  dice: "2d6",
  bands: [{ id: "miss" }, { id: "partial", from: 7 }, { id: "success", from: 10 }],
};

/** The dice and bands that a move is rolled with. `dice` chooses among those of its rule set. */
export function scaleOf(move: Move, ruleset: Ruleset | undefined, dice?: string): Scale {
  if (move.scale) return move.scale;
  const scales = ruleset?.scales.length ? ruleset.scales : [CLASSIC];
  const names = scales.map((each) => each.dice);
  const scale = scales[dice === undefined ? 0 : names.indexOf(oneOf("dice", dice, names))] ?? CLASSIC;
  const bands = scale.bands.filter((band) => !band.rare || move.bands?.[band.id]);
  return { dice: scale.dice, bands: bands.map(({ id, from }) => (from === undefined ? { id } : { id, from })) };
}
