import { registerFeature } from "../../../engine/feature.ts";
import { PartySheet, watchPartyMembers } from "./party-sheet.ts";

registerFeature({ id: "party", sheets: { Actor: { party: PartySheet } }, watchSheets: watchPartyMembers });
