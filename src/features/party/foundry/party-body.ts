import { refuse } from "../../../engine/rules-error.ts";
import { rollMove } from "../../../foundry/roll/roll-move.ts";
import { actorOf } from "../../../foundry/roll/roller.ts";
import { effectActions } from "../../../foundry/sheets/effect-actions.ts";
import { clockActions, editClock } from "./party-clocks.ts";
import { admit, placeMember } from "./party-members.ts";
import { setShown } from "../../../foundry/sheets/shown-values.ts";
import type { Action } from "../../../foundry/sheets/tirada-sheet.ts";

export { partyView } from "./party-view.ts";
export { admit, editClock, placeMember };

export const partyActions: Record<string, Action<Actor.Implementation>> = {
  ...clockActions,
  ...effectActions,
  pace: (party, { dataset }) => setShown(party, { "system.pace": dataset.id }),
  admit: (party, { dataset: { id = "" } }) => admit(party, actorOf(id)),
  dismiss: (party, { dataset: { id = "" } }) => placeMember(party, id),
  roll: (_party, { dataset: { id = "", maker } }, { shiftKey }) =>
    rollMove(maker || refuse("party.refusal.noMember"), id, { dialog: !shiftKey }),
};
