import { FORMAT, isNewer, readStored, storeSetting, VERSIONED_SETTINGS, type Stored } from "../../format.ts";
import { reasonOf, warn } from "../../notify.ts";
import { replacing } from "../../version.ts";
import { t } from "../../words.ts";
import { refuse } from "../../../engine/rules-error.ts";
import { say } from "../../../engine/text.ts";
import { migratedCopy } from "./migrate.ts";
import { STEPS } from "./steps.ts";
import { deltaOf, nameOfStored, newerNames, storedDocuments, unlinkedTokens, type Versioned } from "./survey.ts";

const MOST_NAMES = 10;

function isOlder(data: unknown): boolean {
  return Number((data as Stored | null)?.format) < FORMAT;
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

/** Gives the ids of the actors that still have a token in an old shape. */
async function sweepDeltas(): Promise<Set<string | null>> {
  const behind = new Set<string | null>();
  for (const { token, actor } of unlinkedTokens()) {
    const { system = {} } = deltaOf(token);
    if (isNewer(actor.system)) continue;
    const migrated = migratedCopy(actor.type, (system ?? {}) as Stored);
    if (isOlder(migrated)) migrated.format = FORMAT;
    if (JSON.stringify(migrated) === JSON.stringify(system ?? {})) continue;
    const written = await attempt(token.name, () => token.update(replacing("delta.system", migrated), { diff: false }));
    if (!written) behind.add(token.actorId);
  }
  return behind;
}

/** A document's source was migrated as it was read. Replacing `system` with it also drops the old keys on the server. */
function rewrite(document: Versioned): Promise<boolean> {
  const system: Stored = { ...document.toObject().system, format: FORMAT };
  // A GM's mark on a card lapses once a player writes to it, and this write must not bring it back.
  if ("cleared" in system && !game.users.get(document._stats.lastModifiedBy ?? "")?.isGM) system.cleared = -1;
  const update = replacing("system", system);
  return attempt(nameOfStored(document), () => (document as Actor.Implementation).update(update, { diff: false }));
}

async function sweepSettings(): Promise<void> {
  for (const key of VERSIONED_SETTINGS) {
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
  const newer = newerNames();
  const names = newer.slice(0, MOST_NAMES).join(", ") + (newer.length > MOST_NAMES ? "…" : "");
  if (newer.length) warn(say("format.found", { names, count: newer.length }));
  if (!STEPS.length || !game.users.activeGM?.isSelf) return;

  // Deltas go first: over an actor that has the new key, a token's old key would lose.
  const behind = await sweepDeltas();
  for (const document of storedDocuments()) {
    const waits = document instanceof Actor && behind.has(document.id);
    const inNewer = document.parent instanceof Actor && isNewer(document.parent.system);
    if (isOlder(document.system) && !waits && !inNewer) await rewrite(document);
  }
  await sweepSettings();
}
