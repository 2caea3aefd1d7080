import { playerCharacters } from "../../../foundry/data/snapshot-of.ts";
import { t } from "../../../foundry/words.ts";
import { refuse } from "../../../engine/rules-error.ts";
import { partyHolding } from "./party-members.ts";

/** Makes a party of every player character who is in none, and opens it. */
export async function createParty(): Promise<void> {
  if (!game.user.isGM) refuse("refusal.gmOnly");
  const members = playerCharacters()
    .filter((actor) => !partyHolding(actor))
    .map(({ uuid }) => ({ uuid, position: "main" }));
  const others = game.actors.filter(({ type }) => type === "party").length;
  const name = others ? `${t("clock.party")} ${others + 1}` : t("clock.party");
  const party = await Actor.implementation.create({ type: "party", name, system: { members } });
  await party?.sheet?.render(true);
}
