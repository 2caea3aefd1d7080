import { derivedId } from "../../../engine/derived-id.ts";
import type { ExampleTable } from "../../../foundry/apps/welcome/set-table.ts";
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

/** Puts an example table's characters in a party, unless they are in one already. */
export async function gatherExampleParty({ ruleset, title, characters, step }: ExampleTable): Promise<void> {
  const _id = derivedId(`example ${ruleset.id} party`);
  const members = characters.filter((actor) => !partyHolding(actor)).map(({ uuid }) => ({ uuid, position: "main" }));
  if (game.actors.has(_id) || !members.length) return;
  const usual = t("clock.party");
  const name = game.actors.getName(usual) ? `${usual} (${title})` : usual;
  await step(
    name,
    () => Actor.implementation.create({ _id, type: "party", name, system: { members } }, { keepId: true }),
    (party) => party.delete(),
  );
}
