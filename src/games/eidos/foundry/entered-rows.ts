import { checkRows, type DamageRow } from "../rules/damage-rows.ts";
import { readStored, storeSetting } from "../../../foundry/format.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "tirada.damageRows": { rows?: DamageRow[] };
  }
}

export function registerDamageRows(): void {
  // It is the world's, since a system update overwrites the compendiums.
  game.settings.register("tirada", "damageRows", { scope: "world", config: false, type: Object, default: {} });
}

/** The rows that the GM has entered, or nothing while the house default stands. */
export function enteredRows(): DamageRow[] | undefined {
  const { rows } = readStored<{ rows: DamageRow[] }>("damageRows", game.settings.get("tirada", "damageRows"));
  return rows && checkRows(rows);
}

/** Stores the GM's rows or, with none, returns to the house default. Gaps and overlaps are refused. */
export async function enterRows(rows: DamageRow[] | undefined): Promise<void> {
  await storeSetting("damageRows", rows ? { rows: checkRows(rows) } : {});
}
