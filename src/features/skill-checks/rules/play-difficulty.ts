import type { Input, Offer } from "../../../engine/card/ask.ts";
import type { Facts } from "../../../engine/card/card.ts";
import type { Play } from "../../../engine/card/play.ts";
import type { Ref } from "../../../engine/actor-snapshot.ts";
import type { World } from "../../../engine/world.ts";
import { say } from "../../../engine/text.ts";
import type { CheckStart } from "./check-start.ts";
import { readDifficulty } from "./prepare-check.ts";
import { USUAL_DIFFICULTY } from "./resolve-check.ts";
import { skillsOf } from "./skill-list.ts";

/** What a check must reach, before the 2 for being untrained. */
export interface Difficulty {
  value: number;
  hidden: boolean;
}

function counterOffers(world: World, defender: Ref): Offer[] {
  const trained = skillsOf(world, world.actor(defender.uuid)).filter(({ level }) => level !== null);
  return [
    ...trained.map(({ id, name, level }) => ({
      id,
      label: say("check.level", { skill: name, level: level ?? 0 }),
      facts: { label: name, amount: level ?? 0 },
    })),
    { id: "untrained", label: say("check.noCounter"), facts: { label: say("check.noCounter"), amount: 0 } },
  ];
}

/** The opponent's level: 0 where there is none, and nothing while a defending player has yet to pick a skill. */
function opposingLevel(play: Play<CheckStart>, hidden: boolean): number | undefined {
  const { opponent } = play.card.start;
  if (!opponent) return 0;
  const { name } = opponent;
  const picked = opponent.level === undefined ? play.pick("counter") : undefined;
  const level = opponent.level ?? picked?.facts?.amount;
  const skill = opponent.skill ?? picked?.facts?.label ?? "";
  if (level === undefined) {
    const prompt = say("check.counterWith", { name });
    play.ask({
      key: "counter",
      by: opponent,
      prompt,
      style: "buttons",
      offers: (world) => counterOffers(world, opponent),
    });
    return undefined;
  }
  const label = hidden ? say("check.against", { name }) : say("check.opposedBy", { name, skill, level });
  if (picked) play.picked(label, picked);
  else play.note(label, "aside");
  return level;
}

/** Lets the GM give the difficulty, change it, hide it or show it. A blank box keeps the number. */
export function offerDifficulty(play: Play<CheckStart>, now: Difficulty | undefined): void {
  const read = ({ text }: Input): Facts => ({
    amount: text?.trim() ? readDifficulty(text) : (now?.value ?? USUAL_DIFFICULTY),
  });
  const offers = ["open", "hidden"].map((id) => ({ id, label: say(`check.set.${id}`), read }));
  play.ask({
    key: "difficulty",
    by: "gm",
    prompt: now ? say("check.changeDifficulty") : say("check.difficulty"),
    style: now ? "menu" : "buttons",
    optional: now !== undefined,
    folded: now !== undefined,
    field: String(now?.value ?? USUAL_DIFFICULTY),
    offers: () => offers,
  });
}

/** The difficulty that stands, or nothing while someone has yet to give it. */
export function playDifficulty(play: Play<CheckStart>): Difficulty | undefined {
  const { task } = play.card.start;
  const set = play.picks("difficulty").at(-1);
  const hidden = set ? set.option === "hidden" : task.hidden === true;
  const level = opposingLevel(play, hidden);
  if (level === undefined) return undefined;
  if (set) play.picked(say("check.gmSet"), set);
  if (set || !task.askGM) return { value: set?.facts?.amount ?? (task.difficulty ?? USUAL_DIFFICULTY) + level, hidden };
  offerDifficulty(play, undefined);
  return undefined;
}
