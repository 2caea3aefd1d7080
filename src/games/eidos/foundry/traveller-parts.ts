import { snapshotOf } from "../../../foundry/data/snapshot-of.ts";
import { acting, addDraft } from "../../../foundry/sheets/actor-actions.ts";
import { pressBox } from "../../../foundry/sheets/press-box.ts";
import { receiveGear } from "../../../foundry/sheets/receive-gear.ts";
import { templatePath, type SheetPart } from "../../../foundry/sheets/sheet-part.ts";
import { setShown } from "../../../foundry/sheets/shown-values.ts";
import type { Way } from "../rules/eidos.ts";
import { situationOf } from "../rules/traveller.ts";
import { addAnimal, setAnimal } from "./animals.ts";
import { outlookView } from "./outlook-view.ts";
import { callAccident, takeTurn } from "./take-turn.ts";
import { queued, setWay, setWound } from "./traveller-edits.ts";
import { animalsView, conveyancesView, journeyView, mastheadView, woundsView } from "./traveller-view.ts";
import { addTurnToHotbar } from "./turn-macro.ts";

export const mastheadPart: SheetPart = {
  id: "masthead",
  template: templatePath("eidos/masthead"),
  tab: "header",
  order: 0,
  limited: true,
  context: mastheadView,
  actions: {
    takeTurn: acting((actor) => takeTurn(actor)),
    callAccident: acting((actor) => callAccident(actor)),
    turnToHotbar: (actor) => addTurnToHotbar(actor),
  },
};

export const journeyPart: SheetPart = {
  id: "journey",
  template: templatePath("eidos/journey"),
  tab: "header",
  order: 20,
  context: journeyView,
  save(actor, name, value, next) {
    if (name === "way") return queued(() => setWay(actor, value as Way));
    if (name === "system.eido") return queued(() => setShown(actor, { [name]: value }));
    return next(name, value);
  },
};

export const outlookPart: SheetPart = {
  id: "outlook",
  template: templatePath("eidos/outlook"),
  column: "main",
  order: 10,
  context: outlookView,
  actions: { mend: (actor) => queued(() => setWay(actor, situationOf(snapshotOf(actor)).travel)) },
};

export const conveyancesPart: SheetPart = {
  id: "conveyances",
  template: templatePath("eidos/conveyances"),
  column: "main",
  order: 20,
  context: conveyancesView,
  drops: { conveyance: receiveGear },
};

export const woundsPart: SheetPart = {
  id: "wounds",
  template: templatePath("eidos/wounds"),
  column: "side",
  order: 10,
  context: woundsView,
  actions: {
    setWound: (actor, { dataset: { id = "", value } }) =>
      pressBox(actor, `system.resources.${id}.value`, Number(value), (to) => queued(() => setWound(actor, id, to))),
  },
  save(actor, name, value, next) {
    const [, group, wound = ""] = name.split(".");
    return group === "resources" ? queued(() => setWound(actor, wound, Number(value))) : next(name, value);
  },
};

export const animalsPart: SheetPart = {
  id: "animals",
  template: templatePath("eidos/animals"),
  column: "side",
  order: 70,
  context: animalsView,
  actions: {
    addAnimal: (actor, control) =>
      addDraft(control, ([kind, modifier]) => addAnimal(actor, String(kind), Number(modifier))),
    dropAnimal: (actor, { dataset: { id = "" } }) => setAnimal(actor, id),
  },
  save: (actor, name, value, next) =>
    name.startsWith("animals.") ? setAnimal(actor, name.replace("animals.", ""), Number(value)) : next(name, value),
};
