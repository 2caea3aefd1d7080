import { say } from "../../../engine/text.ts";
import { isPlayable, playerCharacters, snapshotOf } from "../../../foundry/data/snapshot-of.ts";
import { inform, warnOnRefusal } from "../../../foundry/notify.ts";
import { inTurn } from "../../../foundry/sheets/in-turn.ts";
import { admit, membersOf, partyHolding } from "./party-members.ts";

type Owner = Actor.Implementation;

const rulesetOf = (actor: Owner): string => snapshotOf(actor).system.ruleset;

/** The party that plays a character's game, with their player's other characters if several do. Or else an empty one. */
function partyFor(actor: Owner): Owner | undefined {
  const players = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  const parties = game.actors
    .filter(({ type }) => type === "party")
    .map((party) => ({
      party,
      others: membersOf(party)
        .map((member) => member.actor)
        .filter(isPlayable),
    }));
  const alike = parties.filter(({ others }) => others.some((other) => rulesetOf(other) === rulesetOf(actor)));
  const shared = alike.find(({ others }) =>
    others.some((other) => players.some((user) => other.testUserPermission(user, "OWNER"))),
  );
  return (shared ?? alike[0] ?? parties.find(({ others }) => !others.length))?.party;
}

async function join(actor: Owner): Promise<void> {
  const party = partyHolding(actor) ? undefined : partyFor(actor);
  if (!party?.isOwner) return;
  await admit(party, actor);
  inform(say("party.joined", { name: actor.name, party: party.name }));
}

/** Puts a character in the party when it first becomes a player's. So one that is taken out afterwards stays out. */
export function watchNewcomers(): void {
  const seen = new Set(playerCharacters());
  const noteMembers = (party: Owner): void => {
    if (party.type === "party") for (const { actor } of membersOf(party)) seen.add(actor);
  };
  const written = (actor: Owner, userId: string): void => {
    noteMembers(actor);
    if (seen.has(actor) || actor.pack || actor.isToken || !isPlayable(actor) || !actor.hasPlayerOwner) return;
    seen.add(actor);
    const writer = game.users.activeGM?.id ?? userId;
    if (writer === game.user.id) void inTurn(seen, () => warnOnRefusal(() => join(actor)));
  };
  game.actors.forEach(noteMembers);
  Hooks.on("createActor", (actor, _options, userId) => written(actor, userId));
  Hooks.on("updateActor", (actor, _changed, _options, userId) => written(actor, userId));
}
