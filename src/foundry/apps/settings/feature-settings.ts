import { expected } from "../../../engine/rules-error.ts";
import { versionedSettings, type VersionedSetting } from "../../format.ts";
import { menuOpener, type WindowClass } from "./menu-opener.ts";

/** What `game.settings.register` takes. */
export interface FeatureSetting {
  name?: string;
  hint?: string;
  scope: "world" | "client" | "user";
  config: boolean;
  type: BooleanConstructor | NumberConstructor | StringConstructor | ObjectConstructor;
  default: unknown;
  choices?: Record<string, string>;
  onChange?(value: unknown): void;
  /** It is an object that states its `format`, and is migrated with the world. */
  versioned?: boolean;
}

/** What `game.settings.registerMenu` takes. */
export interface FeatureMenu extends Omit<foundry.helpers.ClientSettings.RegisterSubmenu, "type"> {
  type: WindowClass;
}

declare module "../../../engine/feature.ts" {
  interface Feature {
    /**
     * Settings by key. They are listed with the system's, and read with `game.settings.get("tirada", key)`.
     * @example settings: { salvageTax: { name: "SALVAGE.tax", scope: "world", config: true, type: Number, default: 1 } }
     */
    settings?: Record<string, FeatureSetting>;
    /** Buttons among the system's settings, by key. Each opens the window in its `type`. */
    menus?: Record<string, FeatureMenu>;
  }
}

/** Foundry's types know each setting by its key, and a module's keys cannot be known here. */
interface AnySettings {
  register(namespace: string, key: string, setting: object): void;
  settings: ReadonlyMap<string, unknown>;
}

export function addSettings(settings: Record<string, FeatureSetting>): void {
  const registry: AnySettings = game.settings;
  for (const [key, { versioned, ...setting }] of Object.entries(settings)) {
    if (registry.settings.has(`tirada.${key}`)) expected("settings", "a key that no other setting has", key);
    registry.register("tirada", key, setting);
    if (versioned) versionedSettings.push(key as VersionedSetting);
  }
}

export function addMenus(menus: Record<string, FeatureMenu>): void {
  for (const [key, menu] of Object.entries(menus)) {
    if (game.settings.menus.has(`tirada.${key}`)) expected("menus", "a key that no other menu has", key);
    if (typeof menu?.type !== "function") expected(`menus.${key}.type`, "a subclass of ApplicationV2", menu?.type);
    game.settings.registerMenu("tirada", key, { ...menu, type: menuOpener(() => menu.type) });
  }
}
