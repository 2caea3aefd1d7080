import { RulesError } from "../../../engine/rules-error.ts";
import { say } from "../../../engine/text.ts";
import { trimEnd } from "./fold.ts";
import type { Piece } from "./read-pieces.ts";
import { readRoll } from "./read-roll.ts";
import { opensTrigger } from "./triggers.ts";

const MOST_MOVES = 2000;

/** The text of one move. */
export interface Passage {
  name?: string;
  pieces: Piece[];
  /** Text near it that belongs to no move, such as a chapter's heading. */
  stray: string[];
}

interface Open extends Passage {
  opened?: boolean;
  rolled?: boolean;
  banded?: boolean;
}

function startsMove(piece: Piece, next: Piece | undefined, open: Open): boolean {
  if (piece.after === "rule") return open.pieces.length > 0;
  // A heading over a list, in a move that is under way, only captions the list.
  if (piece.kind === "name") return !(next?.kind === "item" && open.banded);
  if (piece.kind === "item" || piece.band || !open.pieces.length) return false;
  const opens = opensTrigger(piece.text);
  const rolls = (each?: Piece): boolean => each?.kind === "sentence" && !each.band && readRoll(each.text) !== undefined;
  if (!open.banded && !open.rolled) {
    return opens && !open.name && (piece.after === "gap" || (piece.after === "line" && open.opened === true));
  }
  if (opens && (rolls(piece) || rolls(next))) return open.banded === true || piece.after === "gap";
  if (opens) return piece.after === "gap" && open.banded === true && (!open.name || next?.band !== undefined);
  return open.banded === true && piece.after !== "space" && next?.band !== undefined && rolls(piece);
}

export function textOfPieces(pieces: Piece[]): string {
  const lead = ({ kind, after }: Piece): string => (kind === "item" ? "\n• " : after === "space" ? " " : "\n");
  return pieces
    .map((piece) => lead(piece) + piece.text)
    .join("")
    .trim();
}

/** Groups pieces into moves. */
export function splitMoves(source: Iterator<Piece, void>): Passage[] {
  const passages: Passage[] = [];
  let open: Open = { pieces: [], stray: [] };
  const close = (last: boolean): void => {
    const isMove = open.opened || open.rolled || open.banded || (open.name !== undefined && open.pieces.length > 0);
    const stray = isMove ? [] : open.stray;
    if (isMove) passages.push(open);
    else if (open.name ?? open.pieces.length) stray.push(open.name ?? textOfPieces(open.pieces));
    if (last && stray.length) {
      const final = passages.at(-1);
      if (final) final.stray = final.stray.concat(stray);
      else passages.push({ pieces: [], stray });
    }
    if (passages.length > MOST_MOVES)
      throw new RulesError(`text: expected at most ${MOST_MOVES} moves`, say("paste.tooMany", { most: MOST_MOVES }));
    open = { pieces: [], stray };
  };
  let next = source.next().value ?? undefined;
  while (next) {
    const piece = next;
    next = source.next().value ?? undefined;
    const starts = startsMove(piece, next, open);
    if (starts) close(false);
    if (piece.kind === "name" && (starts || !open.pieces.length)) {
      if (open.name !== undefined) close(false);
      open.name = trimEnd(piece.text, ":. ");
      continue;
    }
    open.pieces.push(piece);
    open.banded ||= piece.band !== undefined;
    if (open.banded || piece.kind !== "sentence") continue;
    open.opened ||= opensTrigger(piece.text);
    open.rolled ||= readRoll(piece.text) !== undefined;
  }
  close(true);
  return passages;
}
