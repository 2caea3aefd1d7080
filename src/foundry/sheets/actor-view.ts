import { GearData } from "../data/gear-data.ts";
import { moveOf } from "../data/move-of.ts";
import { shippedDescription } from "../data/shipped-text.ts";
import { shownText } from "../data/shown-text.ts";
import { stateIcon } from "../icons.ts";
import { byName, inWords, listed, t } from "../words.ts";
import { signed } from "../../engine/text.ts";
import { armourOf } from "../../engine/gear.ts";
import { attributeLabel, resourceLabel, stateLabel } from "../../engine/labels.ts";
import type { Move } from "../../engine/move.ts";
import { stateRuleFor, statesRulesetOf } from "../../engine/states.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import type { ActorSnapshot } from "../../engine/actor-snapshot.ts";
import { itemsInOrder } from "./item-order.ts";
import { moveView } from "./move-view.ts";
import { ownRuleset } from "../../features/skill-checks/foundry/listed-skills.ts";
import { enriched } from "./tirada-sheet.ts";

export async function itemRow(item: Item.Implementation, index: number): Promise<object> {
  const { id, name, img, system } = item;
  const html = await enriched(String(foundry.utils.getProperty(system, "description") ?? ""), item);
  return { id, name, img, system, html, about: shippedDescription(item), first: !index };
}

/** Whether an item is a weapon with an attack of its own. In a rule set without skills, a move does the attacking. */
export function attacksByItself({ system, actor }: Item.Implementation): boolean {
  return system instanceof GearData && Boolean(system.weapon && (actor?.type === "npc" || ownRuleset(actor)?.skills));
}

export function repairLabel(condition: string): string | false {
  return condition !== "sound" && t(condition === "lost" ? "sheet.restore" : "sheet.repair");
}

function gearView(item: Item.Implementation): object {
  const { system } = item;
  if (!(system instanceof GearData)) return {};
  const { weapon, damage, pierce, armour, empty, condition, quantity, headgear } = system;
  const tags = [
    weapon && t(`sheet.weapon.${weapon}`),
    damage,
    pierce && t("sheet.pierce"),
    armour && `${t("sheet.armour")} ${armour}`,
    headgear && t(`sheet.headgear.${headgear}`),
    quantity !== 1 && `×${quantity}`,
  ];
  const gone = condition === "lost" || !quantity;
  return {
    tags: tags.filter(Boolean).join(" · "),
    troubles: [empty && t("sheet.empty"), condition !== "sound" && t(`sheet.condition.${condition}`)].filter(Boolean),
    gone,
    repair: repairLabel(condition),
    attacks: attacksByItself(item) && !gone,
  };
}

export function mayMake({ by }: Move): boolean {
  return by !== "gm" || game.user.isGM;
}

export function conditionChoices(): Record<string, string> {
  return Object.fromEntries(["sound", "damaged", "lost"].map((id) => [id, t(`sheet.condition.${id}`)]));
}

function statesView(snapshot: ActorSnapshot, ruleset?: Ruleset): object[] {
  // A state from another rule set shows for as long as it is held.
  const rules = new Set([
    ...(ruleset?.states ?? []),
    ...snapshot.states.flatMap(({ state }) => stateRuleFor(snapshot, state) ?? []),
  ]);
  return [...rules]
    .map(({ id, icon, stacks, hinders = [] }) => ({
      id,
      stacks,
      name: inWords(stateLabel(id, ruleset?.id ?? statesRulesetOf(snapshot))),
      img: icon ?? stateIcon(id),
      level: snapshot.states.filter(({ state }) => state === id).length,
      hint: hinders.length
        ? t("sheet.hinders", { attributes: listed(hinders.map((each) => inWords(attributeLabel(ruleset?.id, each)))) })
        : "",
    }))
    .filter(({ id }, index, all) => all.findIndex((each) => each.id === id) === index)
    .sort(byName());
}

/** What the sheets of characters, NPCs and travellers all show. */
export async function actorView(
  actor: Actor.Implementation,
  snapshot: ActorSnapshot,
  ruleset?: Ruleset,
  health?: string,
): Promise<object> {
  const derived = ownRuleset(actor)?.resources.flatMap(({ id, skill }) => (skill ? [id] : [])) ?? [];
  const pools = [...new Set([health ?? "", ...derived])].flatMap((id) => {
    const pool = snapshot.system.resources[id];
    if (!pool) return [];
    return {
      ...pool,
      id,
      label: inWords(resourceLabel(ruleset?.id, id)),
      percent: Math.min(100, Math.round((100 * pool.value) / (pool.max || pool.value || 1))),
      out: pool.value === 0,
      part: id === health ? "health" : "pool",
      derived: derived.includes(id),
      bonus: foundry.utils.getProperty(actor, `system.bonuses.${id}`) ?? 0,
    };
  });
  const moves = itemsInOrder(actor, "move").map(async (item, index) => {
    const move = moveOf(item);
    return { ...(await itemRow(item, index)), move: move && moveView(move, snapshot) };
  });
  const gear = itemsInOrder(actor, "gear").map(async (item, index) => ({
    ...(await itemRow(item, index)),
    ...gearView(item),
  }));
  return {
    pools,
    health: pools.find(({ id }) => id === health),
    armour: { total: armourOf(snapshot), worn: armourOf(snapshot) - snapshot.system.armour },
    states: statesView(snapshot, ruleset),
    carried: snapshot.system.carried.map(({ id, source, bonus, mode, offered }) => ({
      id,
      label: inWords(shownText(source)),
      effect: [bonus !== undefined && signed(bonus), mode && t(`sheet.mode.${mode}`), offered && t("sheet.offered")]
        .filter(Boolean)
        .join(" · "),
    })),
    modes: Object.fromEntries(["normal", "advantage", "disadvantage"].map((id) => [id, t(`sheet.mode.${id}`)])),
    conditions: conditionChoices(),
    moves: await Promise.all(moves),
    gear: await Promise.all(gear),
  };
}
