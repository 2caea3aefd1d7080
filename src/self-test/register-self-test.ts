import { menuOpener } from "../foundry/apps/settings/menu-opener.ts";
import { emit, listen } from "../foundry/referee/socket.ts";

/** Offers the self-test in the settings and to Quench. Its stories load only when one of them asks. */
export function registerSelfTest(): void {
  const load = (): Promise<typeof import("./index.ts")> => import("./index.ts");
  game.settings.registerMenu("tirada", "selfTest", {
    name: "TIRADA.selfTest.name",
    label: "TIRADA.selfTest.open",
    hint: "TIRADA.selfTest.hint",
    icon: "fa-solid fa-stethoscope",
    restricted: true,
    type: menuOpener(async () => (await load()).SelfTestWindow),
  });
  Hooks.once("quenchReady", async (quench) => (await load()).registerBatches(quench));
  // A socket never echoes, so only another client can tell the self-test that its message arrived, and from whom.
  Hooks.once("ready", () => listen("ping", (_ping, sender) => sender.isGM && emit("pong", { heard: sender.id })));
}
