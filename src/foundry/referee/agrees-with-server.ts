import { same } from "../../engine/card/play.ts";

type Source = Record<string, unknown>;

interface Stored {
  id: string | null;
  toObject(): object;
}

/** Picks out the parts of a document that the referee reads. */
type Reading = (source: Source) => unknown;

function only(source: Source, ...keys: string[]): unknown[] {
  return keys.map((key) => source[key]);
}

function byId(list: unknown, read: Reading): Source {
  return Object.fromEntries(((list ?? []) as Source[]).map((source) => [source._id, read(source)]));
}

function readEffect(effect: Source): unknown {
  return only(effect, "statuses", "disabled", "changes", "duration", "system");
}

function readItem(item: Source): unknown {
  return [item.system, byId(item.effects, readEffect)];
}

function readActor(actor: Source): unknown {
  return [only(actor, "system", "ownership"), byId(actor.items, readItem), byId(actor.effects, readEffect)];
}

function readToken(token: Source): unknown {
  return [only(token, "actorId", "actorLink"), !token.actorLink && readActor((token.delta ?? {}) as Source)];
}

const READINGS = {
  Actor: readActor,
  Scene: (scene) => byId(scene.tokens, readToken),
  ChatMessage: (message) => (message.type === "card" ? only(message, "system", "whisper", "blind") : undefined),
} satisfies Record<string, Reading>;

async function fetchAll(name: keyof typeof READINGS | "Setting"): Promise<Stored[]> {
  // The v13 types put the array outside the promise.
  return Promise.all(await Promise.resolve(CONFIG.DatabaseBackend.get(CONFIG[name].documentClass, { query: {} })));
}

async function agreesOn(
  name: keyof typeof READINGS,
  own: { contents: Stored[]; invalidDocumentIds: Set<string> },
): Promise<boolean> {
  const fetched = (await fetchAll(name)).filter(({ id }) => !own.invalidDocumentIds.has(id ?? ""));
  const read = (documents: Stored[]): Source =>
    byId(
      documents.map((document) => document.toObject()),
      READINGS[name],
    );
  return same(read(fetched), read(own.contents));
}

async function agreesOnSettings(): Promise<boolean> {
  return (await fetchAll("Setting")).every((setting) => {
    const { key, value } = setting.toObject() as { key: string; value: string };
    const own = game.settings.settings.get(key as "tirada.ruleset");
    if (own?.namespace !== "tirada" || own.scope !== "world") return true;
    return same(JSON.parse(value), game.settings.get("tirada", own.key as "ruleset"));
  });
}

/** Downloads the world, and compares it with this tab's copy. Only what the referee reads counts, so a moved token does not. */
export async function agreesWithServer(): Promise<boolean> {
  const agreed = await Promise.all([
    agreesOn("Actor", game.actors),
    agreesOn("Scene", game.scenes),
    agreesOn("ChatMessage", game.messages),
    agreesOnSettings(),
  ]);
  return agreed.every(Boolean);
}
