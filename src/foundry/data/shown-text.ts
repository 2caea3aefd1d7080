import type { Ref } from "../../engine/actor-snapshot.ts";
import type { Text } from "../../engine/text.ts";
import { scenesInPlay, shownName, type Staging } from "./shown-name.ts";

/** The placeholders in shipped phrases that hold an actor's name. */
const NAME_SLOTS = ["name", "attacker", "helper", "other", "rescuer"];

interface Renaming {
  /** Renames an actor that is stored with its uuid. */
  ref(ref: Ref): string;
  /** Renames a bare name inside a phrase, which has no uuid. */
  bare(name: string): string;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function isRef(value: unknown): value is Ref {
  return isRecord(value) && typeof value.uuid === "string" && typeof value.name === "string";
}

/** Every reference to an actor, by uuid and name, inside some plain data. */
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

/** The actors in play that go by this name, as a token or as an actor. */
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
  // If the user can see this name on any actor that has it, there is no need to hide it.
  return shown.includes(name) ? name : (shown[0] ?? name);
}

/** A text from the rules or from the referee, with the actors in it named as the current user knows them. */
export function shownText(text: Text): Text {
  return renamed(text, { ref: shownName, bare: shownBareName });
}
