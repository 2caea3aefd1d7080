import { onNamesChanged } from "../../data/shown-name.ts";
import { onDiceLanded } from "../../dice/tumbling.ts";
import { Preferences } from "./preferences.ts";
import { WaitingList } from "./waiting-list.ts";
import { WaitingPanel } from "./waiting-panel.ts";

/** Long enough for the referee's writes for one decision to be drawn as one. */
const DELAY_MS = 30;

/** Shows what is waiting for the current user, and keeps it true. The open cards must have been found by now. */
export function startWaitingPanel(): void {
  const list = new WaitingList();
  const preferences = new Preferences();
  const panel = new WaitingPanel(list, preferences);
  const pruneAll = (): void => preferences.prune([...preferences.dismissed].filter((id) => !list.ids.has(id)));
  const refresh = foundry.utils.debounce(() => {
    const gone = list.refresh();
    if (!gone) return;
    preferences.prune(gone);
    void panel.render();
  }, DELAY_MS);
  const cardChanged = (message: ChatMessage.Implementation): void => {
    list.cardChanged(message);
    refresh();
  };
  const tableChanged = (): void => {
    list.tableChanged();
    refresh();
  };
  const actorChanged = (): void => {
    list.actorChanged();
    refresh();
  };
  const loadPreferences = (): void => {
    preferences.load();
    list.refresh();
    pruneAll();
    void panel.render({ force: true });
  };

  for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}ChatMessage`, cardChanged);
  onDiceLanded(cardChanged);
  for (const change of ["create", "update", "delete"] as const) {
    for (const type of ["Item", "ActiveEffect"] as const) Hooks.on(`${change}${type}`, actorChanged);
  }
  for (const hook of ["createActor", "deleteUser"] as const) Hooks.on(hook, tableChanged);
  // Whatever changes a name can also change who answers: a token is linked or deleted, an owner or a role changes.
  onNamesChanged(tableChanged);
  Hooks.on("updateActor", (_actor, changes) => {
    const keys = Object.keys({ ...changes, ...changes.system }).join();
    (/members|ruleset/.test(keys) ? tableChanged : actorChanged)();
  });
  Hooks.on("updateUser", (user, changes) => {
    if (user === game.user && "flags" in changes) loadPreferences();
  });
  list.tableChanged();
  loadPreferences();
}
