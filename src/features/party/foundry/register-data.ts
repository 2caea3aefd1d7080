import { registerFeature } from "../../../engine/feature.ts";
import { gatherExampleParty } from "./create-party.ts";
import { forgetDeletedMembers, partyType } from "./party-data.ts";

registerFeature({
  id: "party",
  actorTypes: { party: partyType },
  completeSnapshot: forgetDeletedMembers,
  setExampleTable: gatherExampleParty,
});
