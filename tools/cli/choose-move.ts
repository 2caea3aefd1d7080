import { wordsOf } from "../../src/engine/plain-words.ts";
import type { Move } from "../../src/engine/move.ts";
import { textOf } from "../../src/engine/text.ts";
import { LANGUAGES, wordsIn } from "./words.ts";

function plain(text: string): string {
  return wordsOf(text).replaceAll(" ", "");
}

/** How many letters must be added, removed or changed to turn one word into the other. */
function distance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min((next[j] ?? 0) + 1, (row[j + 1] ?? 0) + 1, (row[j] ?? 0) + (a[i] === b[j] ? 0 : 1)));
    }
    row = next;
  }
  return row[b.length] ?? 0;
}

/** The move with this id, or with this name in any language, whatever its case, accents and spaces. */
export function chooseMove(wanted: string, moves: Move[], nothingFound: string): Move {
  const exact = moves.find(({ id }) => id === wanted);
  if (exact) return exact;
  const languages = LANGUAGES.map(wordsIn);
  const asked = plain(wanted);
  const ranked = moves
    .map((move) => {
      const names = languages.map((inWords) => inWords(textOf(move, "name")));
      const spellings = [move.id, move.id.slice(move.id.lastIndexOf(".") + 1), ...names].map(plain).filter(Boolean);
      const away = Math.min(...spellings.map((spelling) => distance(asked, spelling)));
      const isPart = asked.length > 2 && spellings.some((spelling) => spelling.includes(asked));
      return { move, away, isNear: isPart || away <= Math.min(3, Math.ceil(asked.length / 4)) };
    })
    .filter(({ isNear }) => isNear)
    .sort((a, b) => a.away - b.away);
  const ids = (found: typeof ranked): string => found.map(({ move }) => move.id).join(", ");
  const same = ranked.filter(({ away }) => away === 0);
  if (same.length > 1) throw new Error(`"${wanted}" names more than one move. Choose by id: ${ids(same)}.`);
  if (same[0]) return same[0].move;
  throw new Error(ranked.length > 0 ? `${nothingFound} Did you mean: ${ids(ranked.slice(0, 5))}?` : nothingFound);
}
