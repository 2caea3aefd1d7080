import { currentWorld } from "../../data/snapshot-of.ts";
import { attributesFor } from "../../../engine/card/prepare-move.ts";
import type { Move } from "../../../engine/move.ts";
import { findMove } from "../../../engine/registry.ts";
import { refuse } from "../../../engine/rules-error.ts";
import type { Skill } from "../../../features/skill-checks/rules/skill-list.ts";
import { textOf } from "../../../engine/text.ts";
import type { Task } from "../../../features/skill-checks/rules/check-start.ts";
import { readDifficulty } from "../../../features/skill-checks/rules/prepare-check.ts";
import { skillsOf } from "../../../features/skill-checks/rules/skill-list.ts";
import { movesHeld } from "../../roll/roller.ts";

export type RollLink = { skill: Skill; counter?: Skill; task: Task } | { move: Move; attribute?: string };

/** Words, in which quotes keep a name with spaces together. An editor may have made the quotes curly. */
function wordsOf(source: string): string[] {
  return (source.match(/(?:["“][^"”]*["”]|\S)+/g) ?? []).map((word) => word.replace(/["“”]/g, ""));
}

/** `flags` stand alone, and `valued` take a value. A word that starts like a number is the difficulty. */
function optionsOf(words: string[], valued: string[], flags: string[] = []): Map<string, string> {
  const options = new Map<string, string>();
  for (const word of words) {
    const full = /^[-+\d]/.test(word) && valued.includes("difficulty") ? `difficulty=${word}` : word;
    const [, name = "", value] = /^([^=]*)(?:=(.*))?$/.exec(full) ?? [];
    if (!(value === undefined ? flags : valued).includes(name)) {
      refuse("enricher.badOption", { word, options: [...valued.map((each) => `${each}=…`), ...flags].join(", ") });
    }
    if (options.has(name)) refuse("enricher.twice", { option: name });
    options.set(name, value ?? "");
  }
  return options;
}

/** A skill by its id or, as the table's own have no readable id, by the name that they were given. */
function skillNamed(word: string): Skill {
  const world = currentWorld();
  const is = (name: unknown): boolean => typeof name === "string" && name.toLowerCase() === word.toLowerCase();
  const among = (skills: Skill[]): Skill | undefined => skills.find(({ id, name }) => is(id) || is(name));
  const held = (): Skill[] => world.characters().flatMap((sheet) => skillsOf(world, sheet));
  return among(skillsOf(world)) ?? among(held()) ?? refuse("check.noSkill", { skill: word });
}

function readCheck(what: string, words: string[]): RollLink {
  const skill = skillNamed(what);
  const options = optionsOf(words, ["difficulty", "counter"], ["hidden", "combat"]);
  const counter = options.has("counter") ? skillNamed(options.get("counter") ?? "") : undefined;
  const task = {
    ...(options.has("difficulty") && { difficulty: readDifficulty(options.get("difficulty")) }),
    ...(options.has("hidden") && { hidden: true }),
    ...(options.has("combat") && { combat: true }),
    ...(counter && { counter: counter.id }),
  };
  return { skill, task, ...(counter && { counter }) };
}

function readMove(what: string, words: string[]): RollLink {
  const move =
    findMove(what) ??
    game.actors.contents.flatMap(movesHeld).find(({ id }) => id === what) ??
    refuse("refusal.noMove", { move: what });
  const attribute = optionsOf(words, ["attribute"]).get("attribute");
  if (attribute === undefined) return { move };
  if (attributesFor(move, {}).includes(attribute)) return { move, attribute };
  return refuse("refusal.wrongAttribute", { move: textOf(move, "name"), attribute: `“${attribute}”` });
}

/** Reads what is between a link's brackets, such as `check athletics 8`, or throws the reason why it cannot. */
export function readLink(source: string): RollLink {
  const [kind = "", what, ...words] = wordsOf(source);
  if (!what) refuse("enricher.empty");
  return kind.toLowerCase() === "check" ? readCheck(what, words) : readMove(what, words);
}
