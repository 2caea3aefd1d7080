import { findActor } from "../data/find-actor.ts";
import { shownName } from "../data/shown-name.ts";
import { refsIn } from "../data/shown-text.ts";
import { icon, moveIcon } from "../icons.ts";
import { inWords, listed, t } from "../words.ts";
import type { Seat } from "../../engine/card/ask.ts";
import { ROLL, type Card, type Start } from "../../engine/card/card.ts";
import { whyNoUndo } from "../../engine/card/decide.ts";
import { derive, isSettled, kindOf, titleOf, withdrawal, workOf } from "../../engine/card/derive.ts";
import type { Line } from "../../engine/card/line.ts";
import type { MoveStart } from "../../engine/card/move-start.ts";
import type { Play } from "../../engine/card/play.ts";
import type { World } from "../../engine/world.ts";
import { askView } from "./ask-view.ts";
import { describeEntry } from "./describe-entry.ts";
import { holdupOf } from "../referee/holdup.ts";
import { linkRevision } from "../referee/links.ts";
import { modifierViews, throwView, toneOf } from "./roll-view.ts";
import { gmCanRead, refereeOf, seatOf, type Message } from "./seats.ts";
import { shownCard, shownWorld } from "./shown-card.ts";
import { stagingOf } from "./staging.ts";

interface Status {
  text: string;
  resume: string;
  showToGM: boolean;
}

export interface CardView {
  title: string;
  icon: string;
  /** Each has one property, named for the kind of line. */
  lines: object[];
  status: Status | undefined;
  withdraw: boolean;
  /** It shows something that can change while the card does not. */
  live: boolean;
}

export function lineView(line: Line, card: Card, seat: Seat, world: World): object | undefined {
  switch (line.type) {
    case "roll": {
      const result = line.result && {
        tone: toneOf((card.start as Partial<MoveStart>).roll?.scale, line.result.id),
        label: inWords(line.result.label),
        range: inWords(line.result.range),
      };
      return { roll: { ...throwView(line), modifiers: modifierViews(line.modifiers), result } };
    }
    case "damage":
      return {
        damage: { title: inWords(line.title), formula: line.formula, ...throwView(line) },
      };
    case "note": {
      const text = inWords(line.text);
      return text ? { note: { text, tone: line.tone ?? "plain", secret: line.secret } } : undefined;
    }
    case "ask": {
      const ask = askView(line.ask, seat, world);
      return ask && { ask };
    }
    case "picked": {
      const { id, by } = line.decision ?? {};
      const label = inWords(line.label);
      const undo = id && !whyNoUndo(card, id, seat) ? { id, label: t("card.undoThis", { what: label }) } : undefined;
      return { picked: { label, by: game.users.get(by ?? "")?.name, undo } };
    }
    case "changed": {
      const text = describeEntry(line.entry, card.start.ruleset);
      return text ? { changed: { name: line.actor.name, text } } : undefined;
    }
  }
}

function statusOf(message: Message, play: Play): Status | undefined {
  const unseen = message.isAuthor && !gmCanRead(message);
  if (isSettled(play)) {
    if (unseen && play.asks.some(({ by, optional }) => by === "gm" && !optional)) {
      return { text: t("holdup.unseen"), resume: "", showToGM: true };
    }
    const stuck =
      !game.users.activeGM &&
      (linkRevision(message) || (!refereeOf(message) && play.asks.some((ask) => !ask.optional)));
    return stuck ? { text: t("refusal.noReferee"), resume: "", showToGM: false } : undefined;
  }
  const work = workOf(play);
  const holdup = holdupOf(message, play.card, work);
  const refs = refsIn(play.card);
  const names = [...new Set([...work.revert, ...work.apply].map(({ actor }) => actor))].flatMap((uuid) => {
    const actor = findActor(uuid);
    return actor ? shownName(refs.find((ref) => ref.uuid === uuid) ?? actor, stagingOf(message)) : [];
  });
  const pending = names.length ? t("card.pending", { names: listed([...new Set(names)]) }) : "";
  const mayResume = game.user.isGM || (!holdup && message.isAuthor);
  return {
    text: [pending, holdup ? t(`holdup.${holdup}`) : ""].filter(Boolean).join(" "),
    resume: mayResume ? t(holdup === "blind" ? "card.settle" : "card.apply") : "",
    showToGM: unseen && holdup === "unseen",
  };
}

function iconOf(start: Start): string {
  const { move } = start as Partial<MoveStart>;
  if (start.kind === "move" && move) return moveIcon(move);
  return kindOf(start).icon ?? icon(start.kind === "harm" ? "harm" : "move");
}

/** A card as the current user sees it, in their language. Only call it for a user who may read the card. */
export function cardView(message: Message, stored: Card): CardView {
  const card = shownCard(message, stored);
  const play = derive(card);
  const seat = seatOf(game.user);
  const world = shownWorld(message);
  const status = statusOf(message, derive(stored));
  return {
    title: inWords(titleOf(card.start)) || t("card.untitled"),
    icon: iconOf(card.start),
    lines: play.lines.flatMap((line) => (line.secret && !seat.gm ? [] : (lineView(line, card, seat, world) ?? []))),
    status,
    withdraw: !withdrawal(card) && !whyNoUndo(card, ROLL, seat),
    live: status !== undefined || play.asks.length > 0,
  };
}
