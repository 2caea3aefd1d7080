import { stateRuleFor, statesRulesetOf } from "../../../engine/states.ts";
import { snapshotOf } from "../../../foundry/data/snapshot-of.ts";
import { guiseOf, knows, shownName } from "../../../foundry/data/shown-name.ts";
import { icon, moveIcon, stateIcon } from "../../../foundry/icons.ts";
import { byName, inWords, t } from "../../../foundry/words.ts";
import { situationOf } from "../../../games/eidos/rules/traveller.ts";
import { isImmobile, woundsOf } from "../../../games/eidos/rules/wounds.ts";
import { armourOf } from "../../../engine/gear.ts";
import { resourceLabel, stateLabel } from "../../../engine/labels.ts";
import { type Move } from "../../../engine/move.ts";
import { effectsOf } from "../../../engine/walk-move.ts";
import { healthOf, shortfall } from "../../../engine/resources.ts";
import { PACES, POSITIONS } from "../rules/party.ts";
import { findRuleset, listRulesets } from "../../../engine/registry.ts";
import type { ActorSnapshot } from "../../../engine/actor-snapshot.ts";
import { textOf } from "../../../engine/text.ts";
import { mayMake } from "../../../foundry/sheets/actor-view.ts";
import { clocksView } from "./party-clocks.ts";
import { membersOf, movesOf, partyHolding, type Member } from "./party-members.ts";

function journeyView(snapshot: ActorSnapshot): object {
  const { travel, eido } = situationOf(snapshot);
  return {
    journey: `${t(`travel.way.${travel}`)} · ${t(`travel.place.${eido}`)}`,
    immobile: isImmobile(woundsOf(snapshot)),
  };
}

/** A portrait would give away what the name keeps secret. */
function faceOf(actor: Actor.Implementation): { uuid: string; name: string; img: string | null } {
  const { uuid, img, prototypeToken } = actor;
  const { name, concealed, token } = guiseOf(actor);
  const disguised = !actor.isToken && !actor.hasPlayerOwner && name !== actor.name;
  const outward = concealed ? icon("character") : disguised ? (token ?? prototypeToken).texture.src : img;
  return { uuid, name: shownName(actor), img: knows(uuid) ? img : (outward ?? icon("character")) };
}

function memberView({ actor, position }: Member): { name: string; position: string } {
  const snapshot = snapshotOf(actor);
  const { system } = snapshot;
  const face = { ...faceOf(actor), position, opens: actor.testUserPermission(game.user, "LIMITED") };
  // An NPC's numbers stay the GM's, even when it travels with the party.
  if (actor.type === "npc" && !actor.testUserPermission(game.user, "OBSERVER")) return face;
  const health = healthOf(snapshot);
  const ids = findRuleset(system.ruleset)?.resources.map(({ id }) => id) ?? Object.keys(system.resources);
  const pools = ids.map((id) => {
    const { value = 0, max = null } = system.resources[id] ?? {};
    const percent = Math.min(100, Math.round((100 * value) / (max || value || 1)));
    return { id, value, max, percent, label: inWords(resourceLabel(system.ruleset, id)) };
  });
  const states = [...new Set(snapshot.states.map(({ state }) => state))].flatMap((id) => {
    const rule = stateRuleFor(snapshot, id);
    const level = snapshot.states.filter(({ state }) => state === id).length;
    return rule
      ? [{ name: inWords(stateLabel(id, statesRulesetOf(snapshot))), img: rule.icon ?? stateIcon(id), level }]
      : [];
  });
  const vitals = {
    health: pools.find(({ id }) => id === health),
    // A traveller's are wounds, which stand out only if the empty ones are left off.
    resources: pools.filter(({ id, value }) => id !== health && (value > 0 || actor.type !== "traveller")),
    armour: armourOf(snapshot),
    states: states.sort(byName()),
  };
  return { ...face, ...vitals, ...(actor.type === "traveller" && journeyView(snapshot)) };
}

/** A move for the whole party is made by one of the user's members: one who can pay, and their own if possible. */
function actionView(move: Move, members: Actor.Implementation[]): object {
  const costs = (move.effects ?? []).flatMap((effect) => (effect.type === "resource" && effect.cost ? [effect] : []));
  const mine = members
    .filter(({ isOwner }) => isOwner)
    .sort((a, b) => Number(b === game.user.character) - Number(a === game.user.character));
  const maker = mine.find((actor) => !costs.some((cost) => shortfall(snapshotOf(actor), cost))) ?? mine[0];
  return {
    id: move.id,
    img: moveIcon(move),
    name: inWords(textOf(move, "name")),
    hint: inWords(textOf(move, "trigger")),
    maker: maker?.uuid,
    payer: costs.length > 0 && maker && shownName(maker),
  };
}

export function partyView(party: Actor.Implementation): object {
  const members = membersOf(party);
  const moves = movesOf(members);
  const reads = (what: "position" | "pace"): boolean =>
    moves.some(({ reasons }) => reasons?.some(({ when }) => when[what]));
  const rows = members.map(memberView).sort(byName());
  const positions = reads("position") && POSITIONS.map((id) => ({ id, label: t(`party.position.${id}`) }));
  const { pace } = snapshotOf(party).system;
  return {
    ...clocksView(party, moves),
    gm: game.user.isGM,
    positions,
    ranks: positions
      ? positions.map((rank) => ({ ...rank, members: rows.filter(({ position }) => position === rank.id) }))
      : [{ members: rows }],
    paces: reads("pace") && PACES.map((id) => ({ id, label: t(`party.pace.${id}`), chosen: id === pace })),
    outsiders: game.actors
      .filter((actor) => !["party", "npc"].includes(actor.type) || (actor.type === "npc" && actor.hasPlayerOwner))
      .filter((actor) => (actor.visible || actor.hasPlayerOwner) && !partyHolding(actor))
      .map(faceOf)
      .sort(byName()),
    actions: listRulesets().flatMap(({ id, actions = [] }) => {
      const own = members.flatMap(({ actor }) => (snapshotOf(actor).system.ruleset === id ? [actor] : []));
      const shared = actions.filter((move) => own.length && effectsOf(move).some(({ type }) => type === "each"));
      return shared.filter(mayMake).map((move) => actionView(move, own));
    }),
  };
}
