import type { Message } from "../chat/seats.ts";
import { onNamesChanged } from "../data/shown-name.ts";
import { onDiceLanded, watchDice } from "../dice/tumbling.ts";
import { redrawCard } from "./redraw-card.ts";
import { viewedCard, type ViewedCard } from "./viewed-card.ts";

/** How many cards with open choices follow every change. An older one's buttons are still checked when pressed. */
const MOST_WATCHED = 50;
const DELAY_MS = 50;

/** Changes that can alter what a card offers. Only cards with open choices are checked after these. */
const FREQUENT_HOOKS = [
  "updateActor",
  "createItem",
  "updateItem",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
  "createChatMessage",
  "updateChatMessage",
  "deleteChatMessage",
] as const;

/** Changes that can alter a finished card too: its items, who picked, and what this user may undo. */
const RARE_HOOKS = [
  "createActor",
  "deleteItem",
  "deleteUser",
  "userConnected",
  "createSetting",
  "updateSetting",
] as const;

/** What each card that has been drawn last showed. */
const drawn = new Map<Message, { alias: string; card: ViewedCard }>();
/** The cards that show something which can change while the card does not, such as an open choice. */
const live = new Set<Message>();

export function noteDrawn(message: Message, card: ViewedCard): void {
  drawn.set(message, { alias: message.alias, card });
  if (!("live" in card && card.live)) return void live.delete(message);
  live.add(message);
  if (live.size <= MOST_WATCHED) return;
  // A card in a window of its own is in view, however old it is.
  const [oldest] = [...live].filter(({ apps }) => !Object.keys(apps).length).sort((a, b) => a.timestamp - b.timestamp);
  if (oldest) live.delete(oldest);
}

function redrawChanged(messages: Iterable<Message>): void {
  for (const message of [...messages]) {
    const before = drawn.get(message);
    if (!before) continue;
    const now = { alias: message.alias, card: viewedCard(message) };
    if (JSON.stringify(now) === JSON.stringify(before)) continue;
    // Noted here too, as a card that is no longer showing anywhere will not be drawn.
    noteDrawn(message, now.card);
    void redrawCard(message);
  }
}

/** Redraws a card when a change elsewhere alters what it shows, as when a resource is gained or a token is hidden. */
export function watchLiveCards(): void {
  let checkAll = false;
  const scheduleCheck = foundry.utils.debounce(() => {
    const toCheck = checkAll ? drawn.keys() : live;
    checkAll = false;
    redrawChanged(toCheck);
  }, DELAY_MS);
  const scheduleFullCheck = (): void => {
    checkAll = true;
    scheduleCheck();
  };
  for (const hook of FREQUENT_HOOKS) Hooks.on(hook, () => void scheduleCheck());
  for (const hook of RARE_HOOKS) Hooks.on(hook, scheduleFullCheck);
  for (const hook of ["updateItem", "updateUser"] as const) {
    Hooks.on(hook, (_document: unknown, changes: object) => void ("name" in changes && scheduleFullCheck()));
  }
  // This covers tokens that are added, removed, hidden or linked, and changes of owner.
  onNamesChanged(scheduleFullCheck);
  Hooks.on("deleteChatMessage", (message) => {
    drawn.delete(message);
    live.delete(message);
  });

  watchDice();
  onDiceLanded((message) => {
    // Dice So Nice uncovers a new card in the log, but not in a window of its own.
    message.render();
    redrawChanged([message, ...live]);
  });
}
