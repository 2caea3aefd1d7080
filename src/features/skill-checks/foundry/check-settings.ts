import type { FeatureSetting } from "../../../foundry/apps/settings/feature-settings.ts";
import { usualLists, type EffectLists } from "../rules/effect-lists.ts";
import { readStored } from "../../../foundry/format.ts";

declare module "../../../foundry/format.ts" {
  interface VersionedSettings {
    effectLists: true;
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "tirada.totalDecides": boolean;
    "tirada.effectLists": Partial<EffectLists>;
  }
}

export const checkSettings: Record<string, FeatureSetting> = {
  totalDecides: {
    name: "TIRADA.check.totalDecides.name",
    hint: "TIRADA.check.totalDecides.hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  },
  // It holds only the lists that the GM has edited, so the others follow a system update.
  effectLists: { scope: "world", config: false, type: Object, default: {}, versioned: true },
};

export function effectLists(): EffectLists {
  return { ...usualLists, ...readStored<EffectLists>("effectLists", game.settings.get("tirada", "effectLists")) };
}
