import { t } from "../words.ts";
import type { Ref } from "../../engine/actor-snapshot.ts";
import { actorName, findActor, findToken } from "./find-actor.ts";

type Token = TokenDocument.Implementation;

/** An actor, or what a card or the rules remember of one. */
export type Named = Actor.Implementation | Ref;

/** The token that stood for an actor when a card was posted. */
export interface Appearance {
  actor: string;
  token: string;
  /** Players could not see its name at that time. It stays hidden on the card even if the token is deleted. */
  concealed?: boolean;
  /** The token's name at that time, if the card stores the actor's name in its place. */
  name?: string;
}

/** Where a card was played, and with which tokens. */
export interface Staging {
  scene?: Scene.Implementation | undefined;
  appearances?: Appearance[];
}

/** How an actor looks to those who do not own it. */
export interface Guise {
  name: string;
  /** Even that name is kept from them. */
  concealed: boolean;
  token?: Token;
}

function hasNoNameplate({ displayName }: Pick<Token, "displayName">): boolean {
  if (!game.settings.get("tirada", "hideNames")) return false;
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  return displayName !== HOVER && displayName !== ALWAYS;
}

export function guiseOfToken(token: Token): Guise {
  // Not `token.isSecret`: that is false on a GM's client, which also writes text that players will read.
  const secret = token.disposition === CONST.TOKEN_DISPOSITIONS.SECRET;
  return { name: token.name, concealed: token.hidden || secret || hasNoNameplate(token), token };
}

/** The scenes on which to look for a token: the card's own, then the user's, then the table's. */
export function scenesInPlay({ scene }: Staging = {}): Scene.Implementation[] {
  return [...new Set([scene, game.scenes.current, game.scenes.active])].flatMap((each) => each ?? []);
}

export function linkedTokens(actor: Actor.Implementation, scene: Scene.Implementation): Token[] {
  return scene.tokens.filter(({ actorLink, actorId }) => actorLink && actorId === actor.id);
}

function likeliestToken(actor: Actor.Implementation, name: string, staging: Staging): Token | undefined {
  // If the stored name is a token's disguise, only tokens of that name count. Any other could reveal who it is.
  const fits = (token: Token): boolean => name === actor.name || token.name === name;
  // Prefer a token that players can see, and then one whose name differs from the actor's, so no disguise is revealed.
  const rank = (token: Token): number => 2 * Number(guiseOfToken(token).concealed) + Number(token.name === actor.name);
  const tokens = scenesInPlay(staging).map((scene) => linkedTokens(actor, scene).filter(fits));
  return tokens.find(({ length }) => length)?.sort((a, b) => rank(a) - rank(b))[0];
}

/** The actor in the directory. A token actor's uuid ends in its id, so this works after the token is deleted. */
function baseActorOf(uuid: string): Actor.Implementation | undefined {
  return game.actors.get(uuid.split(".").at(-1) ?? "");
}

export function guiseOf(who: Named, staging: Staging = {}): Guise {
  const { uuid } = who;
  const name = who instanceof Actor ? actorName(who) : who.name;
  const actor = findActor(uuid);
  const appearance = staging.appearances?.find((each) => each.actor === uuid);
  const token = appearance
    ? findToken(appearance.token)
    : (findToken(uuid) ?? (actor && likeliestToken(actor, name, staging)));
  if (token) return guiseOfToken(token);

  const base = baseActorOf(uuid);
  const prototype = base?.prototypeToken;
  const secret = prototype?.disposition === CONST.TOKEN_DISPOSITIONS.SECRET;
  const stranger = prototype && !base.hasPlayerOwner && hasNoNameplate(prototype);
  return {
    name: (appearance ? appearance.name : name === actor?.name && prototype?.name) || name,
    concealed: appearance?.concealed === true || secret || stranger === true,
  };
}

/** Whether the current user knows who an actor really is. */
export function knows(uuid: string): boolean {
  return game.user.isGM || (findActor(uuid) ?? baseActorOf(uuid))?.isOwner === true;
}

/**
 * What the current user calls an actor: its token's name or, with no token, its prototype token's. While the token is
 * hidden or secret, only GMs and owners get that, and everyone else a neutral word.
 */
export function shownName(who: Named, staging?: Staging): string {
  const { name, concealed } = guiseOf(who, staging);
  return concealed && !knows(who.uuid) ? t("names.someone") : name;
}

/** Calls back whenever a name may have come to read differently for the current user. */
export function onNamesChanged(callback: () => void): void {
  const ifAny = (keys: RegExp) => (_document: unknown, changes: object) => {
    if (keys.test(Object.keys(changes).join())) callback();
  };
  // Tokens move all the time, and that changes no name.
  Hooks.on("updateToken", ifAny(/name|hidden|displayName|disposition|actorLink|actorId/));
  Hooks.on("updateActor", ifAny(/name|prototypeToken|ownership/));
  Hooks.on("updateScene", ifAny(/active/));
  Hooks.on("updateUser", ifAny(/role/));
  for (const hook of ["createToken", "deleteToken", "deleteActor", "deleteScene", "canvasReady"] as const) {
    Hooks.on(hook, () => callback());
  }
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: Setting.Implementation) => void (key === "tirada.hideNames" && callback()));
  }
}
