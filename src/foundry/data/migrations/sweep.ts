import { FORMAT, isNewer, readStored, storeSetting, versionedSettings, type Stored } from "../../format.ts";
import { reasonOf, warn } from "../../notify.ts";
import { replacing } from "../../version.ts";
import { t } from "../../words.ts";
import { refuse } from "../../../engine/rules-error.ts";
import { say } from "../../../engine/text.ts";
import { returnedFields, systemToStore } from "../set-aside.ts";
import { migratedCopy } from "./migrate.ts";
import { deltaOf, nameOfStored, newerNames, storedDocuments, unlinkedTokens, type Versioned } from "./survey.ts";

const MOST_NAMES = 10;
const BATCH_SIZE = 100;

function isOlder(data: unknown): boolean {
  return Number((data as Stored | null)?.format) < FORMAT;
}

/** A document of a game that is missing has no data model. It is left as it is stored, for when that game returns. */
function hasModel({ system }: Versioned): boolean {
  return system instanceof foundry.abstract.TypeDataModel;
}

function isBehind(document: Versioned): boolean {
  if (!hasModel(document) || isNewer(document.system)) return false;
  return isOlder(document.system) || returnedFields(document).length > 0;
}

/** One refused write must not stop the rest. What it leaves is migrated in memory, and written at the next start. */
async function attempt(name: string, write: () => Promise<unknown>): Promise<boolean> {
  try {
    return Boolean(await write()) || refuse("refusal.cancelled", { name });
  } catch (error) {
    warn(say("format.notSaved", { name, cause: reasonOf(error) }));
    return false;
  }
}

/** A token's own `system` in this format, if that differs from what it stores. */
function migratedDelta(token: TokenDocument.Implementation, source: object): Stored | undefined {
  const { type, system } = deltaOf(source);
  if (!system || !token.baseActor) return undefined;
  const migrated = migratedCopy(type ?? token.baseActor.type, system);
  if (isOlder(migrated)) migrated.format = FORMAT;
  if (JSON.stringify(migrated) === JSON.stringify(system)) return undefined;
  return token.actor && hasModel(token.actor) && !isNewer(token.actor.system) ? migrated : undefined;
}

/** Writes tokens' own data. Returns the ids of the base actors that have a token which could not be saved. */
async function sweepDeltas(tokens: TokenDocument.Implementation[]): Promise<Set<string | null>> {
  const behind = new Set<string | null>();
  for (const token of tokens) {
    // It is read again, as a player may have changed it while the tokens before it were written.
    const migrated = migratedDelta(token, token.toObject());
    if (!migrated) continue;
    const written = await attempt(token.name, () => token.update(replacing("delta.system", migrated), { diff: false }));
    if (!written) behind.add(token.actorId);
  }
  return behind;
}

/** A document's source was migrated as it was read. Replacing `system` with it also drops the old keys on the server. */
function updateFor(document: Versioned): object {
  const system: Stored = { ...systemToStore(document), format: FORMAT };
  // `cleared` counts only if a GM wrote last. This write is a GM's, so it must drop a value that a player left.
  if ("cleared" in system && !game.users.get(document._stats.lastModifiedBy ?? "")?.isGM) system.cleared = -1;
  return { _id: document.id, ...replacing("system", system) };
}

/** Writes documents of one collection in one request, and returns the ids of those that were saved. */
async function rewrite(documents: Versioned[]): Promise<(string | null)[]> {
  const [first] = documents;
  if (!first) return [];
  // Actors, items and messages all take these arguments.
  const { constructor, parent } = first as Item.Implementation;
  const saved = await (constructor as typeof Item).updateDocuments(documents.map(updateFor), { parent, diff: false });
  return saved.map(({ id }) => id);
}

/** Writes a collection in batches. What a batch leaves unsaved is tried alone, so that the warning can name it. */
async function sweepCollection(documents: Versioned[]): Promise<void> {
  for (let from = 0; from < documents.length; from += BATCH_SIZE) {
    const batch = documents.slice(from, from + BATCH_SIZE);
    const saved = batch.length > 1 ? await rewrite(batch).catch((): unknown[] => []) : [];
    for (const document of batch.filter(({ id }) => !saved.includes(id))) {
      await attempt(nameOfStored(document), async () => (await rewrite([document])).length);
    }
  }
}

function byCollection(documents: Versioned[]): Versioned[][] {
  const collections = new Map<string, Versioned[]>();
  for (const document of documents) {
    const key = `${document.parent?.uuid} ${document.documentName}`;
    if (!collections.get(key)?.push(document)) collections.set(key, [document]);
  }
  return [...collections.values()];
}

async function sweepSettings(): Promise<void> {
  for (const key of versionedSettings) {
    const stored = game.settings.get("tirada", key);
    if (isOlder(stored))
      await attempt(t(`${key}.name`), () => storeSetting(key, readStored(key, stored)).then(() => true));
  }
  const rulesets = Object.entries(game.settings.get("tirada", "worldRulesets") ?? {});
  if (!rulesets.some(([, stored]) => isOlder(stored))) return;
  const current = rulesets.map(([id, stored]) => [
    id,
    isOlder(stored) ? { ...readStored("worldRuleset", stored), format: FORMAT } : stored,
  ]);
  await attempt(t("format.rulesets"), () => game.settings.set("tirada", "worldRulesets", Object.fromEntries(current)));
}

/** Warns a GM of what a later release stored. The active GM also writes back, in this format, what an earlier one did. */
export async function sweep(): Promise<void> {
  const documents = storedDocuments();
  const newer = newerNames(documents);
  const names = newer.slice(0, MOST_NAMES).join(", ") + (newer.length > MOST_NAMES ? "…" : "");
  if (newer.length) warn(say("format.found", { names, count: newer.length }));
  if (!game.users.activeGM?.isSelf) return;

  // Tokens go first. Once a base actor has a renamed key, its value would hide the token's own under the old name.
  const tokens = unlinkedTokens().filter((token) => migratedDelta(token, token._source));
  const behind = await sweepDeltas(tokens);
  // Writing a token may rebuild its actor's items, so they are then looked up again.
  const due = (tokens.length ? storedDocuments() : documents).filter((document) => {
    const waitsForToken = document instanceof Actor && behind.has(document.id);
    const inNewerActor = document.parent instanceof Actor && isNewer(document.parent.system);
    return isBehind(document) && !waitsForToken && !inNewerActor;
  });
  for (const collection of byCollection(due)) await sweepCollection(collection);
  await sweepSettings();
}
