import { findActor, findToken, selectedTokens } from "../data/find-actor.ts";
import { guiseOf, guiseOfToken, type Appearance, type Guise, type Staging } from "../data/shown-name.ts";
import { refsIn, renamed } from "../data/shown-text.ts";
import { t } from "../words.ts";
import type { Start } from "../../engine/card/card.ts";
import type { Ref } from "../../engine/actor-snapshot.ts";
import type { Message } from "./seats.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    ChatMessage: { tirada: { appearances: Appearance[] } };
  }
}

/** A new card's start, with its tokens' names in place of its actors', and what its message says of those tokens. */
export interface Staged {
  start: Start;
  speaker: Partial<ChatMessage.SpeakerData>;
  appearances: Appearance[];
}

function isAppearance(value: Partial<Appearance> | null): boolean {
  return [value?.actor, value?.token, value?.name ?? ""].every((part) => typeof part === "string");
}

/** Once a card's token is deleted, its name can still be read from the message's speaker. */
function deletedSpeaker({ speaker: { scene, token: id, actor, alias } }: Message): Appearance[] {
  const token = `Scene.${scene}.Token.${id}`;
  return id && actor && alias && !findToken(token) ? [{ actor: `Actor.${actor}`, token, name: alias }] : [];
}

export function stagingOf(message: Message | undefined): Staging {
  if (!message) return {};
  const stored = message.flags.tirada?.appearances;
  // Authors can rewrite their own messages.
  const recorded = Array.isArray(stored) ? stored.filter(isAppearance) : [];
  return {
    scene: game.scenes.get(message.speaker.scene ?? ""),
    appearances: [...recorded, ...deletedSpeaker(message)],
  };
}

/** A linked actor can have several tokens. The card names the one that the user has selected or targeted. */
function guiseFor(ref: Ref, start: Start): Guise {
  const answered = stagingOf(game.messages.get(start.link?.card ?? ""));
  if (answered.appearances?.some(({ actor }) => actor === ref.uuid)) return guiseOf(ref, answered);
  const targeted = [...game.user.targets].map(({ document }) => document);
  const pointedAt = ref.uuid === start.actor?.uuid ? selectedTokens() : targeted;
  const token = pointedAt.find(({ actor }) => actor?.uuid === ref.uuid);
  return token ? guiseOfToken(token) : guiseOf(ref);
}

/** An unlinked token is known from its actor's uuid, and a player's character from its name, so most need no record. */
function appearanceOf(uuid: string, { token, name, concealed }: Guise): Appearance[] {
  const actor = findActor(uuid);
  const plain = actor?.isToken || (actor?.hasPlayerOwner && name === actor.name);
  return token && (concealed || !plain) ? [{ actor: uuid, token: token.uuid, ...(concealed && { concealed }) }] : [];
}

export function stage(start: Start): Staged {
  const refs = refsIn(start);
  const guises = new Map(refs.map((ref) => [ref.uuid, guiseFor(ref, start)]));
  const nameOf = ({ uuid, name }: Ref): string => guises.get(uuid)?.name ?? name;
  const bare = (name: string): string => nameOf(refs.find((ref) => ref.name === name) ?? { uuid: "", name });
  const actor = findActor(start.actor?.uuid ?? "");
  const guise = guises.get(start.actor?.uuid ?? "");
  const alias = guise?.concealed ? t("names.someone") : guise?.name;
  return {
    start: renamed(start, { ref: nameOf, bare }),
    // Given only an actor, `ChatMessage.getSpeaker` could choose another of its tokens.
    speaker: {
      scene: (guise?.token?.parent ?? game.scenes.current)?.id ?? null,
      token: guise?.token?.id ?? null,
      actor: actor?.id ?? null,
      alias: alias ?? game.user.name,
    },
    appearances: [...guises].flatMap(([uuid, each]) => appearanceOf(uuid, each)),
  };
}
