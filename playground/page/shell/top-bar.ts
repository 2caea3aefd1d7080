import { game, Hooks, isV14, MESSAGE_MODES, modeSetting, usersMode } from "../../core/boot.ts";
import type { Manifest } from "../../protocol.ts";
import { h, refill } from "../dom.ts";
import { addressWith, applyTheme } from "./address.ts";

const ROLL_MODES = { publicroll: "Public", gmroll: "Private to GM", blindroll: "Blind to GM", selfroll: "Self" };

function picker(
  label: string,
  name: string,
  choices: Record<string, string>,
  current: unknown,
  choose: (value: string) => unknown,
): HTMLElement {
  const options = Object.entries(choices).map(([value, text]) =>
    h("option", { value, selected: value === current }, text),
  );
  const select = h("select", { name }, ...options);
  select.addEventListener("change", () => choose(select.value));
  return h("label", {}, h("span", {}, label), select);
}

/** The four modes that both versions have go by v13's names here. */
function modePicker(): HTMLElement {
  const others = Object.entries(isV14() ? MESSAGE_MODES : {}).filter(([id]) => !(`${id}roll` in ROLL_MODES));
  const modes = {
    ...ROLL_MODES,
    ...Object.fromEntries(others.map(([id, { label }]) => [id, game.i18n.localize(label)])),
  };
  const current = `${usersMode()}roll` in modes ? `${usersMode()}roll` : usersMode();
  const stored = (mode: string): string => (isV14() && mode in ROLL_MODES ? mode.replace(/roll$/, "") : mode);
  return picker("Rolls", "rollMode", modes, current, (mode) => game.settings.set("core", modeSetting(), stored(mode)));
}

function otherSeats(): HTMLElement {
  const seats = h("nav", { "aria-label": "Other users" });
  const draw = (): void => {
    const links = game.users
      .filter((user) => user !== game.user)
      .map(({ name, active }) => {
        const label = `${name} (${active ? "online" : "offline"}): open in a new tab`;
        const link = { href: addressWith({ user: name }), target: "_blank", rel: "noopener", "data-key": name };
        return h("a", { ...link, class: active && "online", title: label, "aria-label": label }, `${name} ↗`);
      });
    refill(seats, ...links);
  };
  Hooks.on("userConnected", draw);
  draw();
  return seats;
}

export function topBar(system: Manifest): HTMLElement {
  const users = Object.fromEntries(game.users.map(({ name }) => [name, name]));
  const languages = Object.fromEntries((system.languages ?? []).map(({ lang, name }) => [lang, name]));
  const setTheme = (theme: string): void => {
    history.replaceState(null, "", addressWith({ theme }));
    applyTheme();
  };
  return h(
    "header",
    { id: "top-bar" },
    h("h1", {}, system.title, " ", h("small", {}, `playground, as v${game.release.generation}`)),
    picker("You are", "user", users, game.user.name, (user) => location.assign(addressWith({ user }))),
    otherSeats(),
    modePicker(),
    picker("Language", "lang", languages, game.i18n.lang, (lang) => location.assign(addressWith({ lang }))),
    picker("Theme", "theme", { dark: "Dark", light: "Light" }, applyTheme(), setTheme),
  );
}
