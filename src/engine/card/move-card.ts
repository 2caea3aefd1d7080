import { readThrow } from "../dice.ts";
import { keptPhrase } from "../kept-words.ts";
import { bandLabel, bandText } from "../labels.ts";
import { findRuleset } from "../registry.ts";
import { bandOfThrow, formulaOf } from "../resolve-move.ts";
import { rangeOf, type Band } from "../scale.ts";
import { say, textOf, type Text } from "../text.ts";
import type { CardKind } from "./derive.ts";
import { throwOf, type MoveRoll, type MoveStart } from "./move-start.ts";
import { playOutcome } from "./play-outcome.ts";
import type { Play } from "./play.ts";
import { nothingGathered } from "./move-context.ts";

/** Whether the move goes ahead: if the rules forbid it, the GM must allow it first. */
function isAllowed(play: Play<MoveStart>): boolean {
  const { objections = [], allowed } = play.card.start;
  for (const objection of objections) play.note(objection, "warning");
  if (!objections.length) return true;
  const ruling = play.pick("allow");
  const label = (id: string): Text => (id === "allow" ? say("card.allowed") : say("card.forbidden"));
  if (allowed || ruling) play.picked(label(ruling?.option ?? "allow"), ruling);
  else {
    const offers = [
      { id: "allow", label: say("card.allow") },
      { id: "forbid", label: say("card.forbid") },
    ];
    play.ask({ key: "allow", by: "gm", prompt: "", style: "buttons", offers: () => offers });
  }
  return allowed === true || ruling?.option === "allow";
}

function playRoll(play: Play<MoveStart>, roll: MoveRoll): Band {
  const { ruleset, move, actor } = play.card.start;
  const { dice, total } = readThrow(formulaOf(throwOf(roll)), roll.faces);
  const rolled = bandOfThrow(roll, total);
  const shifts = play.picks("band");
  const shift = shifts.at(-1);
  const band = shift?.option ?? rolled;
  const result = { id: band, label: bandLabel(ruleset, band), range: rangeOf(roll.scale, band) };
  play.show({ type: "roll", dice, modifiers: roll.modifiers, total, result });
  const from = band === rolled ? (shifts.at(-2)?.option ?? rolled) : rolled;
  if (shift) play.picked(say("card.shifted", { from: bandLabel(ruleset, from), to: result.label }), shift);
  roll.modifiers.forEach(({ carried }, index) => carried && play.apply(`use${index}`, actor, { type: "use", carried }));

  const [text, usual] = [bandText(move, findRuleset(ruleset), band), keptPhrase(`${ruleset}.every-${band}`)];
  play.note(usual ? { firstOf: [text, usual] } : text);
  return band;
}

function offerShift(play: Play<MoveStart>, { scale }: MoveRoll, band: Band): void {
  const others = scale.bands.filter(({ id }) => id !== band);
  const offers = others.map(({ id }) => ({ id, label: bandLabel(play.card.start.ruleset, id) }));
  play.ask({ key: "band", by: "gm", prompt: say("card.shift"), style: "menu", optional: true, offers: () => offers });
}

export const moveCard: CardKind<MoveStart> = {
  kind: "move",
  title: (start) => textOf(start.move, "name"),
  subjects: ({ move }) => [move.id, move.basedOn ?? move.id],
  play(play) {
    const { move, roll, actor, item, ally, given } = play.card.start;
    if (item) play.note(say("card.with", { item: item.name }), "aside");
    if (given) play.note(textOf(move, `setup-${given}`), "aside");
    if (roll?.secondEffort) play.note(say("card.secondEffort"), "aside");
    if (ally) play.note(say("card.for", { name: ally.name }), "aside");
    if (!isAllowed(play)) return;
    const band = roll && playRoll(play, roll);
    if (!roll) play.note(textOf(move, "trigger"));

    const gathered = nothingGathered();
    playOutcome({ play, actor, gathered, key: "move" }, move);
    if (band) playOutcome({ play, actor, gathered, key: band }, move.bands?.[band] ?? {});
    while (!gathered.picksOpen && gathered.afterPicks.length) {
      gathered.afterPicks
        .sort((a, b) => a.order - b.order)
        .shift()
        ?.step();
    }
    if (roll && band) offerShift(play, roll, band);
    // A second effort has already given its own result.
    play.answer ??= { actor, ...(band && { band }) };
  },
};
