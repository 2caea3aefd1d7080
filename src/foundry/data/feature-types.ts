/* eslint-disable @typescript-eslint/no-empty-object-type -- Features fill the empty interfaces by declaration merging. */
import { listFeatures } from "../../engine/feature.ts";

export type ModelClass = foundry.abstract.TypeDataModel.AnyConstructor;

/** The models of features' types, for Foundry's typings. Each feature declares its own, by merging into these. */
export interface ActorModels {}
export interface ItemModels {}

/** A type of actor or item. The manifest of the system or module must also list it under `documentTypes`. */
export interface DocumentType {
  /** A `TypeDataModel`. It is given the fields that migration and undo need. */
  model: ModelClass;
  /** The path of the picture that a new one gets, or a function that picks it from the data under `system`. */
  icon?: string | ((system: Record<string, unknown>) => string);
}

export interface ActorType extends DocumentType {
  /** Players play it, so it counts among the table's characters. */
  playable?: boolean;
  /** What a new one starts with, such as its `prototypeToken`, wherever its creator has not said otherwise. */
  defaults?(): object;
  /** The paths under `system` that its token can show as a bar, or as a single value. */
  tokenAttributes?: { bar: string[]; value: string[] };
  /** Its fields that hold, as `resources` does, a `value` for each id that is never shown below 0. */
  counters?: string[];
}

declare module "../../engine/feature.ts" {
  interface Feature {
    /**
     * Its own types of actor.
     * @example actorTypes: { "my-module.ship": { model: ShipData, icon: "modules/my-module/ship.svg", playable: true } }
     */
    actorTypes?: Record<string, ActorType>;
    /** Its own types of item. */
    itemTypes?: Record<string, DocumentType>;
  }
}

export function listActorTypes(): [string, ActorType][] {
  return listFeatures().flatMap(({ actorTypes }) => Object.entries(actorTypes ?? {}));
}

/** What a feature says of a type of actor. The core's own types, `character` and `npc`, belong to no feature. */
export function findActorType(type: string): ActorType | undefined {
  return listFeatures().find(({ actorTypes }) => actorTypes?.[type])?.actorTypes?.[type];
}

export function findItemType(type: string): DocumentType | undefined {
  return listFeatures().find(({ itemTypes }) => itemTypes?.[type])?.itemTypes?.[type];
}
