import { wordsOf } from "../../../engine/plain-words.ts";
import { refuse } from "../../../engine/rules-error.ts";
import { linkOptions } from "../../../foundry/apps/links/link-options.ts";
import { targetedActors } from "../../../foundry/data/find-actor.ts";
import { currentWorld } from "../../../foundry/data/snapshot-of.ts";
import type { RollLink } from "../../../foundry/roll/roll-members.ts";
import { inWords, t } from "../../../foundry/words.ts";
import type { Task } from "../rules/check-start.ts";
import { readDifficulty } from "../rules/prepare-check.ts";
import { skillsOf, type Skill } from "../rules/skill-list.ts";
import { rollCheck } from "./roll-check.ts";

/** A skill by its id or its name, whatever the case, accents and spaces. */
function skillNamed(word: string): Skill {
  const world = currentWorld();
  const bare = (words: string): string => wordsOf(words).replaceAll(" ", "") || words;
  const is = (name: string): boolean => bare(name) === bare(word);
  const among = (skills: Skill[]): Skill | undefined =>
    skills.find(({ id }) => is(id)) ?? skills.find(({ name }) => is(inWords(name)));
  const held = (): Skill[] => world.characters().flatMap((character) => skillsOf(world, character));
  return among(skillsOf(world)) ?? among(held()) ?? refuse("check.noSkill", { skill: word });
}

function detailsOf({ difficulty, hidden, combat }: Task, counter: Skill | undefined, forGM: boolean): string[] {
  const shown = difficulty !== undefined && (!hidden || forGM);
  return [
    shown && t(hidden ? "enricher.hiddenAt" : "enricher.difficulty", { difficulty }),
    hidden && !shown && t("enricher.hidden"),
    counter && t("enricher.against", { skill: counter.name }),
    combat && t("enricher.combat"),
  ].flatMap((detail) => detail || []);
}

/** A link that names a counter is opposed by the user's target, whatever difficulty it gives. */
function withOpponent(task: Task, rollers: Actor.Implementation[]): Task {
  if (!task.counter) return task;
  const target = targetedActors().find(({ uuid }) => !rollers.some((actor) => actor.uuid === uuid));
  return { ...task, opponent: target?.uuid ?? refuse("enricher.noOpponent") };
}

/** Reads a link such as `[[/check athletics 9 hidden]]`. */
export function readCheckLink(what: string, words: string[]): RollLink {
  const skill = skillNamed(what);
  const options = linkOptions(words, {
    valued: ["difficulty", "counter"],
    flags: ["hidden", "combat"],
    number: "difficulty",
  });
  const counter = options.has("counter") ? skillNamed(options.get("counter") ?? "") : undefined;
  const task = {
    ...(options.has("difficulty") && { difficulty: readDifficulty(options.get("difficulty")) }),
    ...(options.has("hidden") && { hidden: true }),
    ...(options.has("combat") && { combat: true }),
    ...(counter && { counter: counter.id }),
  };
  return {
    name: skill.name,
    details: (forGM) => detailsOf(task, counter, forGM),
    roll: (actor, dialog) => rollCheck(actor, skill.id, { ...withOpponent(task, [actor]), dialog }),
    request: (actors) => ({ skill: skill.id, ...withOpponent(task, actors) }),
  };
}
