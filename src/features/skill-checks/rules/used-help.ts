import { standingPicks, type Link } from "../../../engine/card/card.ts";
import { say, type Text } from "../../../engine/text.ts";
import type { World } from "../../../engine/world.ts";
import type { CheckStart } from "./check-start.ts";

/** Whether the line of a request that some help was for has been answered. A retry finds it through the first try. */
function isAnswered(world: World, link: Link | undefined, seen: string[] = []): boolean {
  const card = link && !seen.includes(link.card) && world.card?.(link.card);
  if (!card) return false;
  if (card.start.kind !== "request") return isAnswered(world, card.start.link, [...seen, link.card]);
  const line = link.ask.replace("help", "line");
  return standingPicks(card).some(({ ask }) => ask.split(" ")[0] === line);
}

/** Why a helper's check can no longer change, once the task that it helped has been rolled. */
export function whyFixed({ task, link, ally }: CheckStart, world: World): Text | undefined {
  return task.helps && isAnswered(world, link) ? say("check.helpUsed", { name: ally?.name ?? "" }) : undefined;
}

/** The `passed` of an ask that could change what a helper gives. */
export function onceUsed(start: CheckStart): ((world: World) => Text | undefined) | undefined {
  return start.task.helps ? (world) => whyFixed(start, world) : undefined;
}
