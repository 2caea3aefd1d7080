import { refuse } from "../engine/rules-error.ts";
import { FORMAT } from "../engine/stored-format.ts";
import { say } from "../engine/text.ts";

export { FORMAT };

/** The settings that are one object with one `format`. Each feature declares its own, by merging into this. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface VersionedSettings {}
export type VersionedSetting = keyof VersionedSettings;

/** The keys of those that have been registered. */
export const versionedSettings: VersionedSetting[] = [];

export type Stored = Record<string, unknown>;
export type Preference = VersionedSetting | "worldRuleset" | "waiting";

export function isNewer(data: unknown): boolean {
  return Number((data as Stored | null | undefined)?.format) > FORMAT;
}

let migrated: (subject: Preference, data: Stored) => Stored = (_subject, data) => data;

/** The data layer, which holds the migrations, tells the settings where they are. */
export function migratePreferencesWith(source: typeof migrated): void {
  migrated = source;
}

/** A setting or a flag in this release's shape, without its `format`. One from a later release reads as empty. */
export function readStored<T>(subject: Preference, stored: unknown): Partial<T> {
  if (!stored || isNewer(stored)) return {};
  const { format: _format, ...data } = migrated(subject, stored as Stored);
  return data as Partial<T>;
}

/** Stores a setting with its format, unless a later release has stored it. An empty one has no need of a format. */
export async function storeSetting(key: VersionedSetting, value: object): Promise<void> {
  if (isNewer(game.settings.get("tirada", key))) refuse("format.newer", { name: say(`${key}.name`) });
  await game.settings.set("tirada", key, Object.keys(value).length ? ({ ...value, format: FORMAT } as object) : {});
}
