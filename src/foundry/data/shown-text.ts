import type { Ref } from "../../engine/actor-snapshot.ts";
import type { Text } from "../../engine/text.ts";
import { scenesInPlay, shownName, type Staging } from "./shown-name.ts";

/** The slots of shipped phrases that an actor's name is put in. */
const NAME_SLOTS = ["name", "attacker", "helper", "other", "rescuer"];

interface Renaming {
  /** For an actor that is remembered with its uuid. */
  ref(ref: Ref): string;
  /** For a name that has been put in a phrase, and so has lost its uuid. */
  bare(name: string): string;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function isRef(value: unknown): value is Ref {
  return isRecord(value) && typeof value.uuid === "string" && typeof value.name === "string";
}

/** Every actor that some plain data remembers. */
export function refsIn(data: unknown): Ref[] {
  if (isRef(data)) return [data];
  return isRecord(data) ? Object.values(data).flatMap(refsIn) : [];
}

/** A copy of some plain data, with every actor's name in it replaced. */
export function renamed<T>(data: T, renaming: Renaming): T {
  const copy = (value: unknown, key: string, parent: string): unknown => {
    if (typeof value === "string") return parent === "args" && NAME_SLOTS.includes(key) ? renaming.bare(value) : value;
    if (!isRecord(value)) return value;
    if (Array.isArray(value)) return value.map((each) => copy(each, "", key));
    if (isRef(value)) return { ...value, name: renaming.ref(value) };
    return Object.fromEntries(Object.entries(value).map(([slot, each]) => [slot, copy(each, slot, key)]));
  };
  return copy(data, "", "") as T;
}

/** Those in play who have a name, as their token's or their actor's. */
function bearersOf(name: string, staging: Staging): Ref[] {
  const tokens = scenesInPlay(staging).flatMap((scene) =>
    scene.tokens.filter((token) => token.name === name || token.baseActor?.name === name),
  );
  const actors = tokens.flatMap(({ actor }) => actor ?? []);
  return (actors.length ? actors : game.actors.filter((actor) => actor.name === name)).map(({ uuid }) => ({
    uuid,
    name,
  }));
}

/** What the current user is shown for a name with no uuid. It is looked for among `refs` first, and then in the world. */
export function shownBareName(name: string, refs: Ref[] = [], staging: Staging = {}): string {
  const known = refs.filter((ref) => ref.name === name);
  const shown = (known.length ? known : bearersOf(name, staging)).map((ref) => shownName(ref, staging));
  // A name that the user can read on one of its bearers is no secret.
  return shown.includes(name) ? name : (shown[0] ?? name);
}

/** A text from the rules or from the referee, with the actors in it named as the current user knows them. */
export function shownText(text: Text): Text {
  return renamed(text, { ref: shownName, bare: shownBareName });
}
