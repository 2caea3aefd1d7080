import { moveOf } from "../data/move-of.ts";
import { findActor } from "../data/find-actor.ts";
import { snapshotOf } from "../data/snapshot-of.ts";
import { shippedFlags } from "../data/shipped-text.ts";
import { shownName } from "../data/shown-name.ts";
import { moveIcon } from "../icons.ts";
import { byName, inWords, listed, t } from "../words.ts";
import { signed } from "../../engine/text.ts";
import { names } from "../../features/bonds/rules/bonds.ts";
import { attributeLabel, resourceLabel } from "../../engine/labels.ts";
import { markOf } from "../../engine/legal-options.ts";
import type { Move } from "../../engine/move.ts";
import { findMove, findRuleset, findState, characterRulesets } from "../../engine/registry.ts";
import type { ResourceRule, Ruleset } from "../../engine/ruleset.ts";
import type { ActorSnapshot } from "../../engine/actor-snapshot.ts";
import { textOf } from "../../engine/text.ts";
import { actorView, mayMake } from "./actor-view.ts";
import { skillsToFillIn, skillsView } from "../../features/skill-checks/foundry/skills-view.ts";
import { memorises, spellbookView } from "../../features/spellbook/foundry/spellbook-view.ts";

const MOST_BOXES = 10;

function resourceView({ id, boxes, max: usual }: ResourceRule, snapshot: ActorSnapshot, ruleset: Ruleset): object {
  const { value = 0, max = null } = snapshot.system.resources[id] ?? {};
  const count = max ?? boxes ?? 0;
  const length = count && count <= MOST_BOXES ? Math.min(Math.max(count, value), MOST_BOXES) : 0;
  return {
    id,
    value,
    max,
    label: inWords(resourceLabel(ruleset.id, id)),
    showsMax: usual !== undefined && !ruleset.skills,
    drops: ruleset.reactions?.some(({ resource }) => resource === id),
    boxes: Array.from({ length }, (_, index) => ({
      number: index + 1,
      filled: index < value,
      extra: index >= count,
      sets: index + 1 === value ? index : index + 1,
    })),
  };
}

function bondsView(snapshot: ActorSnapshot): object[] {
  const alphabetical = byName();
  const others = game.actors
    .filter(
      (actor) => actor.type === "character" && actor.uuid !== snapshot.uuid && (actor.visible || actor.hasPlayerOwner),
    )
    .map((actor) => ({
      uuid: actor.uuid,
      name: actor.name,
      shown: shownName(actor),
      shippedId: shippedFlags(actor).text ?? "",
    }))
    .sort((a, b) => alphabetical({ name: a.shown }, { name: b.shown }));
  return snapshot.system.bonds.map((bond) => {
    const named = others.filter((other) => names(bond, other));
    const found = bond.with || !named.length ? "" : listed(named.map(({ shown }) => shown));
    const choices = [
      { value: "", label: found ? t("sheet.namesFound", { names: found }) : t("sheet.namesInText") },
      ...others.map(({ uuid, shown }) => ({ value: uuid, label: shown })),
    ];
    if (bond.with && !named.length) {
      const other = findActor(bond.with);
      choices.push({
        value: bond.with,
        label: other ? shownName(other) : t(`${bond.with}.name`) || t("sheet.gone"),
      });
    }
    return { ...bond, choices, chosen: bond.with && (named[0]?.uuid ?? bond.with) };
  });
}

/** The starting values not yet given out, or none once the attributes have strayed from them. */
function unassigned({ system }: ActorSnapshot, ruleset: Ruleset): number[] {
  const left = (ruleset.startingAttributes ?? []).filter(Boolean);
  for (const value of Object.values(system.attributes).filter(Boolean)) {
    if (!left.includes(value)) return [];
    left.splice(left.indexOf(value), 1);
  }
  return left;
}

function leftToFillIn(snapshot: ActorSnapshot, ruleset: Ruleset): string[] {
  const values = unassigned(snapshot, ruleset).map(signed);
  const unarmed = ruleset.moves.some(({ uses }) => uses) && !snapshot.items.some(({ system }) => system.weapon);
  return [
    values.length > 0 && t("sheet.todo.attributes", { values: listed(values) }),
    values.length > 0 && ruleset.health && t("sheet.todo.health"),
    ...(ruleset.skills ? skillsToFillIn(snapshot, ruleset.skills) : []),
    unarmed && t("sheet.todo.weapon"),
    ruleset.bonds && !snapshot.system.bonds.some(({ text }) => text) && t("sheet.todo.bond"),
  ].filter((line) => typeof line === "string");
}

function actionView(move: Move): object {
  const [name, hint] = ["name", "trigger"].map((slot) => inWords(textOf(move, slot)));
  return { id: move.id, img: moveIcon(move), name, hint };
}

/** The once-only options that have been picked, in words. */
function usedMarks(actor: Actor.Implementation, { system }: ActorSnapshot, ruleset: Ruleset): string {
  const moves = [...ruleset.moves, ...actor.items.contents.flatMap((item) => moveOf(item) ?? [])];
  const options = moves.flatMap((move) =>
    Object.keys(move.options ?? {}).map((id) => [markOf(move, id), textOf(move, `option-${id}`)] as const),
  );
  return listed([...new Map(options)].flatMap(([mark, text]) => (system.marks?.[mark] ? [inWords(text)] : [])));
}

export async function characterView(actor: Actor.Implementation): Promise<object> {
  const snapshot = snapshotOf(actor);
  const { ruleset: id } = snapshot.system;
  const ruleset = findRuleset(id);
  const rulesets = characterRulesets().map((each) => ({ id: each.id, name: inWords(textOf(each, "name")) }));
  const common = {
    ...(await actorView(actor, snapshot, ruleset, ruleset?.health)),
    rulesets: [...rulesets, ...(ruleset ? [] : [{ id, name: id }])].sort(byName()),
  };
  if (!ruleset) return { ...common, unknownRuleset: t("sheet.unknownRuleset", { id }) };
  const [min, max] = ruleset.attributeRange;
  const rests = (ruleset.spells && ruleset.actions?.filter(memorises)) ?? [];
  const downed = findMove(ruleset.downed ?? "");
  const guided = actor.isOwner && !actor.pack && !foundry.utils.getProperty(actor, "flags.tirada.filledIn");
  return {
    ...common,
    ...(await skillsView(actor, snapshot, ruleset)),
    attributes: Object.entries(snapshot.system.attributes).map(([attribute, value]) => ({
      id: attribute,
      value,
      min,
      max,
      label: inWords(attributeLabel(id, attribute, "attribute")),
      hindered: snapshot.states.some(({ state }) => findState(state, id)?.hinders?.includes(attribute)),
    })),
    resources: ruleset.resources
      .filter((rule) => rule.id !== ruleset.health && !rule.skill)
      .map((rule) => resourceView(rule, snapshot, ruleset)),
    actions: ruleset.actions?.filter((move) => !rests.includes(move) && mayMake(move)).map(actionView),
    rests: rests.filter(mayMake).map(actionView),
    spellbook: ruleset.spells && (await spellbookView(actor, snapshot, ruleset.spells.domains)),
    downed: downed && actionView(downed),
    marks: usedMarks(actor, snapshot, ruleset),
    gm: game.user.isGM,
    hasBonds: ruleset.bonds,
    bonds: bondsView(snapshot),
    todo: guided ? leftToFillIn(snapshot, ruleset) : [],
  };
}
