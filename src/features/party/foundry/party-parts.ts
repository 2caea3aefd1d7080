import { refuse } from "../../../engine/rules-error.ts";
import { renderApart } from "../../../foundry/detached-windows.ts";
import { rollMove } from "../../../foundry/roll/roll-move.ts";
import { actorOf } from "../../../foundry/roll/roller.ts";
import { once } from "../../../foundry/sheets/sheet-actions.ts";
import { templatePath, type SheetPart } from "../../../foundry/sheets/sheet-part.ts";
import { setShown } from "../../../foundry/sheets/shown-values.ts";
import { clocksView } from "./clocks-view.ts";
import { addClock, deleteClock, editClock, pressSegment, tickClock } from "./party-clocks.ts";
import { admit, placeMember } from "./party-members.ts";
import { mastheadView, membersView } from "./party-view.ts";

export const mastheadPart: SheetPart = {
  id: "masthead",
  template: templatePath("party/masthead"),
  tab: "header",
  order: 0,
  limited: true,
  context: mastheadView,
  actions: {
    pace: (party, { dataset }) => setShown(party, { "system.pace": dataset.id }),
    rollForAll: once((_party, { dataset: { id = "", maker } }, { shiftKey }) =>
      rollMove(maker || refuse("party.refusal.noMember"), id, { dialog: !shiftKey }),
    ),
  },
};

export const membersPart: SheetPart = {
  id: "members",
  template: templatePath("party/members"),
  templates: [templatePath("party/member")],
  order: 10,
  context: membersView,
  actions: {
    admit: (party, { dataset: { id = "" } }) => admit(party, actorOf(id)),
    dismiss: (party, { dataset: { id = "" } }) => placeMember(party, id),
  },
  viewerActions: {
    openMember: (_party, { dataset: { id = "" } }) => renderApart(actorOf(id).sheet),
  },
  save: (party, name, value, next) =>
    name.startsWith("members.") ? placeMember(party, name.replace("members.", ""), String(value)) : next(name, value),
};

export const clocksPart: SheetPart = {
  id: "clocks",
  template: templatePath("party/clocks"),
  order: 20,
  context: clocksView,
  actions: {
    addClock: (party, { dataset: { id = foundry.utils.randomID(), secret } }) =>
      addClock(party, id, secret !== undefined),
    tick: (party, { dataset: { id = "", by } }) => tickClock(party, id, Number(by)),
    setClock: (party, { dataset: { id = "", value } }) => pressSegment(party, id, Number(value)),
    deleteClock: (party, { dataset: { id = "" } }) => deleteClock(party, id),
  },
  save(party, name, value, next) {
    const [, group, id = "", field = ""] = name.split(".");
    return group === "clocks" ? editClock(party, id, { [field]: value }) : next(name, value);
  },
};
