import { registerFeature } from "../../../engine/feature.ts";
import { say } from "../../../engine/text.ts";
import { t } from "../../../foundry/words.ts";
import { partyOf } from "../rules/party.ts";
import { gatherExampleParty, createParty } from "./create-party.ts";
import { watchNewcomers } from "./newcomers.ts";
import { forgetDeletedMembers, partyType } from "./party-data.ts";
import { PartySheet, watchPartyMembers } from "./party-sheet.ts";

registerFeature({
  id: "party",
  actorTypes: { party: partyType },
  completeSnapshot: forgetDeletedMembers,
  setExampleTable: gatherExampleParty,
  onReady: watchNewcomers,

  moveDialog: {
    notes({ move, world, actor }) {
      const readsParty = move.reasons?.some(({ when }) => when.position ?? when.pace);
      return readsParty && !partyOf(world, actor.uuid) ? [t("dialog.noParty")] : [];
    },
  },
  opens: { party: createParty },
  gmButtons: [{ directory: "actors", label: say("clock.makeParty"), order: 30, press: createParty }],

  sheets: { Actor: { party: PartySheet } },
  watchSheets: watchPartyMembers,
});
