import type { Ruleset } from "../../../engine/ruleset.ts";
import { acting } from "../../../foundry/sheets/actor-actions.ts";
import { redrawSheets } from "../../../foundry/sheets/redraw-sheets.ts";
import { templatePath, type SheetHints, type SheetPart } from "../../../foundry/sheets/sheet-part.ts";
import { TiradaActorSheet } from "../../../foundry/sheets/tirada-actor-sheet.ts";
import { tableMakesChecks, playsWithSkills } from "./listed-skills.ts";
import { rollCheck } from "./roll-check.ts";
import { keepingFull, learn, train, untrain } from "./skill-edits.ts";
import { searchSkills } from "./skill-search.ts";
import { skillsView, talentsView } from "./skills-view.ts";

function holds(actor: Actor.Implementation, type: string): boolean {
  return actor.items.some((item) => item.type === type);
}

/** An NPC has no rule set. It needs skills if it has some already, or if anyone could roll a check against it. */
function npcNeedsSkills(npc: Actor.Implementation): boolean {
  return holds(npc, "skill") || holds(npc, "talent") || tableMakesChecks();
}

export const drivePart: SheetPart = {
  id: "drive",
  template: templatePath("skill-checks/drive"),
  order: 10,
  shows: playsWithSkills,
};

export const skillsPart: SheetPart = {
  id: "skills",
  template: templatePath("skill-checks/skills"),
  templates: [templatePath("skill-checks/skill-row")],
  types: ["character", "npc"],
  order: 30,
  shows: (actor) => (actor.type === "npc" ? npcNeedsSkills(actor) : playsWithSkills(actor)),
  context: skillsView,
  onRender: searchSkills,
  drops: { skill: learn },
  actions: {
    check: acting((actor, { dataset: { id = "" } }, { shiftKey }) => rollCheck(actor, id, { dialog: !shiftKey })),
    train(actor, { dataset, parentElement }) {
      // A trained skill has no such button, so the focus moves on to its level.
      parentElement?.querySelector("input")?.focus();
      const key = dataset.id ?? parentElement?.querySelector("select")?.value;
      return key && train(actor, key);
    },
    untrain: (actor, { dataset: { id = "" } }) => untrain(actor, id),
  },
  save(actor, name, value, next) {
    if (name.startsWith("system.bonuses.")) return keepingFull(actor, () => next(name, value));
    if (!name.startsWith("skills.")) return next(name, value);
    const key = name.replace("skills.", "");
    return value === null ? untrain(actor, key) : train(actor, key, Number(value));
  },
};

export const talentsPart: SheetPart = {
  id: "talents",
  template: templatePath("skill-checks/talents"),
  types: ["character", "npc"],
  column: "main",
  order: 40,
  shows: (actor) => (actor.type === "npc" ? holds(actor, "talent") : playsWithSkills(actor)),
  context: talentsView,
  drops: { talent: learn },
};

export function skillHints({ resources, skills }: Ruleset): SheetHints {
  if (!skills) return {};
  const derivedResources = resources.flatMap(({ id, skill }) => (skill ? [id] : []));
  return { derivedResources, fixedMaxima: true, numericBonuses: true };
}

/** A skill in the Items tab is on every sheet, but Foundry redraws a sheet only when its own document changes. */
export function watchTableSkills(): void {
  for (const verb of ["create", "update", "delete"] as const) {
    Hooks.on(`${verb}Item`, ({ type, parent }: Item.Implementation) => {
      if (type === "skill" && !parent) redrawSheets(TiradaActorSheet);
    });
  }
}
