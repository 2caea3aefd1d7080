import type { Ref } from "../actor-snapshot.ts";
import type { Text } from "../text.ts";
import type { Play } from "./play.ts";

/** Plays the same thing for each of several actors. The card draws them as the rows of one block, under `title`. */
export function playRows(play: Play, title: Text, actors: Ref[], playOne: (actor: Ref, index: number) => void): void {
  const block = { title };
  actors.forEach((actor, index) => {
    const [from, row] = [play.lines.length, { block, actor }];
    playOne(actor, index);
    if (actors.length > 1) for (const line of play.lines.slice(from)) line.row = row;
  });
}
