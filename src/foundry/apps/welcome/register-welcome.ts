import { menuOpener } from "../settings/menu-opener.ts";
import { WelcomeWindow } from "./welcome-window.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "tirada.greeted": boolean;
  }
}

/** Greets the GM of a world that has no actors. The settings open the same window at any time. */
export function registerWelcome(): void {
  const Menu = menuOpener(() => WelcomeWindow);
  game.settings.register("tirada", "greeted", { scope: "world", config: false, type: Boolean, default: false });
  game.settings.registerMenu("tirada", "welcome", {
    name: "TIRADA.welcome.menu",
    label: "TIRADA.welcome.open",
    hint: "TIRADA.welcome.hint",
    icon: "fa-solid fa-dice",
    restricted: true,
    type: Menu,
  });
  Hooks.once("ready", () => {
    const isNew = !game.actors.size && !game.actors.invalidDocumentIds.size && !game.settings.get("tirada", "greeted");
    if (isNew && game.users.activeGM?.isSelf) void new Menu().render();
  });
}
