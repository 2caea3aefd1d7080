import { registerFeature } from "../../../engine/feature.ts";
import { say } from "../../../engine/text.ts";
import { t } from "../../../foundry/words.ts";
import { partyOf } from "../rules/party.ts";
import { createParty } from "./create-party.ts";

registerFeature({
  id: "party",
  moveDialog: {
    notes({ move, world, actor }) {
      const readsParty = move.reasons?.some(({ when }) => when.position ?? when.pace);
      return readsParty && !partyOf(world, actor.uuid) ? [t("dialog.noParty")] : [];
    },
  },
  opens: { party: createParty },
  gmButtons: [{ directory: "actors", label: say("clock.makeParty"), order: 30, press: createParty }],
});
