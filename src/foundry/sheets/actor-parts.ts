import { snapshotOf } from "../data/snapshot-of.ts";
import { t } from "../words.ts";
import { say } from "../../engine/text.ts";
import { confirm } from "../confirm.ts";
import { carriedView, gearListView, movesView } from "./actor-view.ts";
import { effectsView } from "./effects-view.ts";
import { prosePart } from "./prose-part.ts";
import { templatePath, type SheetPart } from "./sheet-part.ts";
import { setShown } from "./shown-values.ts";
import { statesView } from "./states-view.ts";

export const statesPart: SheetPart = {
  id: "states",
  template: templatePath("sheets/states"),
  tab: "header",
  order: 60,
  context: (actor) => statesView(actor),
  actions: {
    async resetMarks(actor) {
      if (!(await confirm(t("sheet.reset"), say("sheet.askReset", { name: actor.name })))) return;
      const marks = Object.keys(snapshotOf(actor).system.marks ?? {});
      await setShown(actor, Object.fromEntries(marks.map((mark) => [`system.marks.${mark}`, false])));
    },
  },
};

export const movesPart: SheetPart = {
  id: "moves",
  template: templatePath("sheets/moves"),
  templates: [templatePath("sheets/move-text")],
  column: "main",
  context: movesView,
};

export const gearPart: SheetPart = {
  id: "gear",
  template: templatePath("sheets/gear-list"),
  column: "side",
  order: 40,
  context: gearListView,
};

export const carriedPart: SheetPart = {
  id: "carried",
  template: templatePath("sheets/carried"),
  column: "side",
  order: 60,
  context: carriedView,
};

export const effectsPart: SheetPart = {
  id: "effects",
  template: templatePath("sheets/effects"),
  tab: "effects",
  context: (actor) => ({ effects: effectsView(actor) }),
};

export const notesPart: SheetPart = { ...prosePart("notes"), tab: "notes", column: "main" };
