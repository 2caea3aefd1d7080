import type { Ref } from "../actor-snapshot.ts";
import type { Row } from "./line.ts";
import type { Play } from "./play.ts";

/** Plays the same thing for each of several actors. The card draws them as the rows of one block. */
export function playRows(
  play: Play,
  block: Row["block"],
  actors: Ref[],
  playOne: (actor: Ref, index: number) => void,
): void {
  actors.forEach((actor, index) => {
    const [from, row] = [play.lines.length, { block, actor }];
    playOne(actor, index);
    if (actors.length > 1) for (const line of play.lines.slice(from)) line.row = row;
  });
}
