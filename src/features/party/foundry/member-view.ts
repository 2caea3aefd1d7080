import type { ActorSnapshot } from "../../../engine/actor-snapshot.ts";
import { featuresOf } from "../../../engine/feature.ts";
import { armourOf } from "../../../engine/gear.ts";
import { resourceLabel, stateLabel } from "../../../engine/labels.ts";
import { findRuleset } from "../../../engine/registry.ts";
import { healthOf } from "../../../engine/resources.ts";
import { levelOf, stateRuleFor, statesRulesetOf } from "../../../engine/states.ts";
import { guiseOf, knows, shownName } from "../../../foundry/data/shown-name.ts";
import { snapshotOf } from "../../../foundry/data/snapshot-of.ts";
import { icon, stateIcon } from "../../../foundry/icons.ts";
import { byName, inWords } from "../../../foundry/words.ts";
import type { Member } from "./party-members.ts";

/** What a feature says of one member on the party sheet. All of it is plain text. */
export interface MemberSummary {
  /** A line above the member's resources. */
  line?: string;
  /** Highlighted beside the member's states. */
  warnings?: string[];
  /** Leaves out the resources that are at 0. This suits ones that count harm. */
  hidesEmptyResources?: boolean;
}

declare module "../../../engine/feature.ts" {
  interface Feature {
    /**
     * What the party sheet adds for a member whose rule set has this feature.
     * @example memberSummary: ({ system }) => ({ line: `Carrying ${system.salvage} salvage` })
     */
    memberSummary?(member: ActorSnapshot): MemberSummary | undefined;
  }
}

export interface Face {
  uuid: string;
  name: string;
  img: string | null;
}

interface ResourceView {
  id: string;
  label: string;
  value: number;
  max: number | null;
  percent: number;
}

interface StateView {
  name: string;
  img: string;
  level: number;
}

interface Vitals {
  health: ResourceView | undefined;
  resources: ResourceView[];
  armour: number;
  states: StateView[];
  lines: string[];
  warnings: string[];
}

export interface MemberView extends Face, Partial<Vitals> {
  position: string;
  /** Whether the viewer may open the member's sheet. */
  opens: boolean;
}

/** An actor's name and picture. Where the viewer may not know the name, the portrait is hidden too. */
export function faceOf(actor: Actor.Implementation): Face {
  const { uuid, img, prototypeToken } = actor;
  const { name, concealed, token } = guiseOf(actor);
  const disguised = !actor.isToken && !actor.hasPlayerOwner && name !== actor.name;
  const outward = concealed ? icon("character") : disguised ? (token ?? prototypeToken).texture.src : img;
  return { uuid, name: shownName(actor), img: knows(uuid) ? img : (outward ?? icon("character")) };
}

function resourcesView({ system }: ActorSnapshot): ResourceView[] {
  const ids = findRuleset(system.ruleset)?.resources.map(({ id }) => id) ?? Object.keys(system.resources);
  return ids.map((id) => {
    const { value = 0, max = null } = system.resources[id] ?? {};
    const percent = Math.min(100, Math.round((100 * value) / (max || value || 1)));
    return { id, value, max, percent, label: inWords(resourceLabel(system.ruleset, id)) };
  });
}

function statesView(snapshot: ActorSnapshot): StateView[] {
  const ruleset = statesRulesetOf(snapshot);
  const states = [...new Set(snapshot.states.map(({ state }) => state))].flatMap((id) => {
    if (!stateRuleFor(snapshot, id)) return [];
    const name = inWords(stateLabel(id, ruleset));
    return { name, img: stateIcon(id, ruleset), level: levelOf(snapshot, id) };
  });
  return states.sort(byName());
}

function vitalsOf(snapshot: ActorSnapshot): Vitals {
  const health = healthOf(snapshot);
  const resources = resourcesView(snapshot);
  const features = featuresOf(findRuleset(snapshot.system.ruleset));
  const summaries = features.flatMap((feature) => feature.memberSummary?.(snapshot) ?? []);
  const hidesEmpty = summaries.some(({ hidesEmptyResources }) => hidesEmptyResources);
  return {
    health: resources.find(({ id }) => id === health),
    resources: resources.filter(({ id, value }) => id !== health && (value > 0 || !hidesEmpty)),
    armour: armourOf(snapshot),
    states: statesView(snapshot),
    lines: summaries.flatMap(({ line }) => line || []),
    warnings: summaries.flatMap(({ warnings = [] }) => warnings),
  };
}

export function memberView({ actor, position }: Member): MemberView {
  const face = { ...faceOf(actor), position, opens: actor.testUserPermission(game.user, "LIMITED") };
  // Players are not shown an NPC's numbers just because it travels with the party.
  const isSecret = actor.type === "npc" && !actor.testUserPermission(game.user, "OBSERVER");
  return isSecret ? face : { ...face, ...vitalsOf(snapshotOf(actor)) };
}
