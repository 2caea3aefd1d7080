import type { Offer } from "../../../engine/card/ask.ts";
import type { Facts, PickDecision, Start } from "../../../engine/card/card.ts";
import type { CardKind } from "../../../engine/card/derive.ts";
import type { Play } from "../../../engine/card/play.ts";
import { bandLabel } from "../../../engine/labels.ts";
import { companionsOf } from "../../../engine/companions.ts";
import { refOf, type Ref } from "../../../engine/actor-snapshot.ts";
import { type World } from "../../../engine/world.ts";
import { say, type Text } from "../../../engine/text.ts";
import { HELP } from "./check-card.ts";
import { checkOf, presetOf, skillIn, type Task } from "./check-start.ts";
import { USUAL_DIFFICULTY } from "./resolve-check.ts";

/** A roll asked of one character or several: by the GM, or by a player who wants help first. */
export interface RequestStart extends Start {
  kind: "request";
  /** A move or a check, as a `RollOffer` names it. */
  what: string;
  name: Text;
  who: Ref[];
  task?: Task;
  opponent?: Ref;
  /** For a move, the attribute that it must add. */
  attribute?: string;
  /** What the roll is for, in the asker's words. */
  note?: string;
}

const SUCCESSES: Record<string, number | undefined> = { success: 1, critical: 2 };

function resultOf({ card }: Play<RequestStart>, { band, open }: Facts = {}): Text {
  const label = band ? bandLabel(card.start.ruleset, band) : "…";
  return open && band ? say("request.soFar", { result: label }) : label;
}

function offerHelp(play: Play<RequestStart>, key: string, member: Ref, skill: string): void {
  const offers = (world: World): Offer[] =>
    [world.actor(member.uuid) ?? []]
      .flat()
      .flatMap((sheet) => companionsOf(world, sheet).slice(1))
      .filter(({ uuid }) => uuid !== play.card.start.opponent?.uuid)
      .map((helper) => ({
        id: helper.uuid,
        label: say("request.helps", { helper: helper.name, name: member.name }),
        by: refOf(helper),
        roll: { actor: helper.uuid, what: checkOf(), preset: { helps: member.uuid, skill } },
      }));
  const refuses = { [member.uuid]: say("check.helpSelf", { name: member.name }) };
  const folded = play.card.start.who.length > 1;
  const prompt = folded ? say("request.help", { name: member.name }) : "";
  play.ask({ key, by: "gm", prompt, style: "menu", optional: true, folded, refuses, offers });
}

function showLine(play: Play<RequestStart>, { name }: Ref, decision: PickDecision): Facts | "waived" {
  const { facts, from, linked } = decision;
  const carried = say("check.carriedBy", { name: facts?.actor?.name ?? "" });
  play.picked(
    say("card.from", { name, text: from ? carried : linked ? resultOf(play, facts) : say("request.waived") }),
    decision,
  );
  return from ? { band: "success" } : linked ? (facts ?? {}) : "waived";
}

/** Plays one character's line, and gives its result so far. */
function playLine(play: Play<RequestStart>, member: Ref, index: number): Facts | "waived" {
  const { what, name: title, task, attribute } = play.card.start;
  const skill = skillIn(what);
  const [key, helpKey] = [`line${index}`, `help${index}`];
  const help = play.pick(helpKey);
  const helper = help?.facts?.actor?.name ?? "";
  const bonus = HELP[help?.facts?.band ?? ""];
  if (help) {
    const text = say("request.helps", { helper, name: member.name });
    play.picked(say("card.from", { name: text, text: bonus ? `+${bonus}` : resultOf(play, help.facts) }), help);
  }
  // A roll that had help answers a choice of its own, so that undoing the help takes that roll back too.
  const helped = `${key} helped`;
  const decision = play.pick(key) ?? (help && play.pick(helped));
  if (help) play.close(helpKey, say("request.oneHelper", { helper }));
  else if (decision) play.close(helpKey, say("request.tooLate", { name: member.name }));
  if (decision) return showLine(play, member, decision);

  const preset = { ...presetOf(task ?? {}), ...(attribute && { attribute }), ...(bonus && { help: bonus, helper }) };
  const offers: Offer[] = [
    { id: key, label: say("link.rollAs", { name: member.name, title }), roll: { actor: member.uuid, what, preset } },
    { id: "waive", label: say("link.waive"), by: "gm" },
  ];
  const grantable = skill === undefined ? undefined : member;
  play.ask({ key: bonus ? helped : key, by: member, prompt: "", style: "buttons", grantable, offers: () => offers });
  if (skill !== undefined && !help) offerHelp(play, helpKey, member, skill);
  return { open: true };
}

function showTask(play: Play<RequestStart>, { difficulty = USUAL_DIFFICULTY, hidden = false, askGM }: Task): void {
  const { opponent } = play.card.start;
  if (opponent) play.note(say("check.against", { name: opponent.name }), "aside");
  else if (!askGM) play.show({ type: "note", text: say("request.difficulty", { difficulty }), secret: hidden });
  if (hidden) play.note(say("check.isHidden"), "aside");
}

/** A group needs as many successes as it has members, and a critical counts as two. */
function showGroup(play: Play<RequestStart>, results: Facts[]): void {
  const successes = results.reduce((sum, { band = "" }) => sum + (SUCCESSES[band] ?? 0), 0);
  const counted = { successes, needed: results.length };
  if (successes >= results.length) play.note(say("request.groupPasses", counted), "prompt");
  else if (results.some(({ open }) => open)) play.note(say("request.groupSoFar", counted), "aside");
  else play.note(say("request.groupFails", counted), "warning");
}

export const requestCard: CardKind<RequestStart> = {
  kind: "request",
  icon: "systems/tirada/assets/icons/request.svg",
  title: ({ name }) => say("request.title", { name }),
  onlyAsks: true,
  play(play) {
    const { who, task, note } = play.card.start;
    if (note) play.note(note);
    if (task) showTask(play, task);
    const results = who.map((member, index) => playLine(play, member, index)).filter((line) => line !== "waived");
    if (task && results.length > 1) showGroup(play, results);
  },
};
