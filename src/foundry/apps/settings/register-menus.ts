import { lazyMenu } from "./lazy-menu.ts";

export function registerMenus(): void {
  game.settings.registerMenu("tirada", "effectListsEditor", {
    name: "TIRADA.effectLists.name",
    label: "TIRADA.effectLists.open",
    hint: "TIRADA.effectLists.hint",
    icon: "fa-solid fa-list",
    restricted: true,
    type: lazyMenu(async () => (await import("../../../features/skill-checks/foundry/effect-lists-editor.ts")).EffectListsEditor),
  });
  game.settings.registerMenu("tirada", "damageRowsEditor", {
    name: "TIRADA.damageRows.name",
    label: "TIRADA.damageRows.open",
    hint: "TIRADA.damageRows.hint",
    icon: "fa-solid fa-table-list",
    restricted: true,
    type: lazyMenu(async () => (await import("../../../games/eidos/foundry/damage-rows-editor.ts")).DamageRowsEditor),
  });
}
