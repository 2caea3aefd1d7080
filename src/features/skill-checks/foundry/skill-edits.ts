import { snapshotOf } from "../../../foundry/data/snapshot-of.ts";
import { shippedFlags } from "../../../foundry/data/shipped-text.ts";
import { heldSkill, SkillData } from "./skill-data.ts";
import { confirm } from "../../../foundry/confirm.ts";
import { rulesetOfRoller } from "../../../foundry/roll/roll-members.ts";
import { t } from "../../../foundry/words.ts";
import { refuse } from "../../../engine/rules-error.ts";
import { say } from "../../../engine/text.ts";
import { inTurn } from "../../../foundry/sheets/in-turn.ts";
import { setShown } from "../../../foundry/sheets/shown-values.ts";
import { listSkills, skillRuleset } from "./listed-skills.ts";

type Owner = Actor.Implementation;

/**
 * Makes an edit that may move a maximum. A full resource stays full, and none is left above its maximum.
 * One actor's edits take turns, as each must see what the last one left.
 */
export function keepingFull(actor: Owner, edit: () => Promise<unknown>): Promise<unknown> {
  return inTurn(actor, async () => {
    const before = snapshotOf(actor).system.resources;
    const result = await edit();
    const changes = Object.entries(snapshotOf(actor).system.resources).flatMap(([id, { value, max }]) => {
      const was = before[id]?.max;
      const stays = max === null || max === was || (value !== was && value <= max);
      return stays ? [] : [[`system.resources.${id}.value`, max] as const];
    });
    if (changes.length) await setShown(actor, Object.fromEntries(changes));
    return result;
  });
}

function newSkill(actor: Owner, key: string, level: number): Item.CreateData {
  const ruleset = skillRuleset(actor);
  const { name, img, group, item } =
    listSkills(ruleset).find((skill) => skill.key === key) ?? refuse("sheet.refusal.gone");
  const text = `${ruleset?.id}.${key}`;
  const data = item?.toObject() ?? {
    type: "skill",
    name,
    img,
    system: { key, group },
    flags: { tirada: { text, name } },
  };
  return { ...data, system: { ...data.system, level } } as Item.CreateData;
}

/** Sets a level, training the skill if need be. With no level, a trained skill stays as it is. */
export function train(actor: Owner, key: string, level?: number): Promise<unknown> {
  return keepingFull(actor, async () => {
    const held = heldSkill(actor, key);
    if (!held) return actor.createEmbeddedDocuments("Item", [newSkill(actor, key, level ?? 0)]);
    const changes: object = { "system.level": level };
    return level === undefined ? held : held.update(changes);
  });
}

/** Whether training a skill again would bring back all that its item says. */
function isPlainCopy(actor: Owner, key: string, held: Item.Implementation): boolean {
  const listed = listSkills(skillRuleset(actor)).find((skill) => skill.key === key);
  const notes = (item?: Item.Implementation): string =>
    (item?.system instanceof SkillData && item.system.description) || "";
  const named = held.name === listed?.name || held._source.name === shippedFlags(held).name;
  return Boolean(listed) && named && notes(held) === notes(listed?.item);
}

export async function untrain(actor: Owner, key: string): Promise<void> {
  const held = heldSkill(actor, key);
  const asks = held && !isPlainCopy(actor, key, held);
  if (asks && !(await confirm(t("sheet.delete"), say("sheet.askDelete", { name: held.name })))) return;
  await keepingFull(actor, async () => heldSkill(actor, key)?.delete());
}

/** Gives an actor a dropped skill or talent, unless they have it or their sheet could not show it. */
export function learn(actor: Owner, item: Item.Implementation): Promise<unknown> {
  return keepingFull(actor, () => {
    const { name, system } = item;
    if (actor.type !== "npc" && !rulesetOfRoller(actor)?.skills) refuse("check.noSkills", { name: actor.name });
    const held =
      system instanceof SkillData
        ? heldSkill(actor, system.key)
        : actor.items.find((own) => own.type === item.type && own.name === name);
    if (held) refuse("skillSheet.held", { name: actor.name, item: held.name });
    return actor.createEmbeddedDocuments("Item", [item.toObject()]);
  });
}
