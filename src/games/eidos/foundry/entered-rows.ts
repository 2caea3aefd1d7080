import type { FeatureSetting } from "../../../foundry/apps/settings/feature-settings.ts";
import { checkRows, type DamageRow } from "../rules/damage-rows.ts";
import { readStored, storeSetting } from "../../../foundry/format.ts";

declare module "../../../foundry/format.ts" {
  interface VersionedSettings {
    damageRows: true;
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "tirada.damageRows": { rows?: DamageRow[] };
  }
}

/** The rows are a setting of the world, since a system update overwrites the compendiums. */
export const damageRowsSetting: FeatureSetting = {
  scope: "world",
  config: false,
  type: Object,
  default: {},
  versioned: true,
};

/** The rows that the GM has entered, or nothing while the house default stands. */
export function enteredRows(): DamageRow[] | undefined {
  const { rows } = readStored<{ rows: DamageRow[] }>("damageRows", game.settings.get("tirada", "damageRows"));
  return rows && checkRows(rows);
}

/** Stores the GM's rows or, with none, returns to the house default. Gaps and overlaps are refused. */
export async function enterRows(rows: DamageRow[] | undefined): Promise<void> {
  await storeSetting("damageRows", rows ? { rows: checkRows(rows) } : {});
}

/** Calls back on every client whenever the rows change. */
export function watchRows(follow: () => void): void {
  for (const verb of ["create", "update", "delete"] as const) {
    Hooks.on(`${verb}Setting`, ({ key }: { key: string }) => {
      if (key === "tirada.damageRows") follow();
    });
  }
}
