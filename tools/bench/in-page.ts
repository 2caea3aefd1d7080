// The work that is measured. It is bundled, and runs inside a playground tab.
import type { Actor, PageGlobals } from "./page-globals.ts";

const { game, canvas, ui, CONFIG, Hooks } = globalThis as unknown as PageGlobals;
const { api } = game.system;

/** Longer than the system waits before it updates live cards and the waiting panel. */
const SETTLE_MS = 90;
const PATIENCE_MS = 30_000;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
const ownActors = (): Actor[] => game.actors.contents.filter(({ isOwner, type }) => isOwner && type !== "party");
const foes = (): Actor[] => canvas.tokens.placeables.flatMap(({ actor }) => (actor.type === "npc" ? actor : []));

function unlessRefused(error: Error): undefined {
  if (error.name !== "RulesError") throw error;
  return undefined;
}

/** Runs `work` with some members of an object replaced. */
async function withPatch<T extends object>(owner: T, patch: Partial<T>, work: () => Promise<unknown>): Promise<void> {
  const before = Object.fromEntries(Object.keys(patch).map((key) => [key, Reflect.get(owner, key)]));
  Object.assign(owner, patch);
  await work().finally(() => Object.assign(owner, before));
}

export function nothing(): void {}

export function seedDice(seed: number): void {
  CONFIG.Dice.randomUniform = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/** Rolls what this player's characters can roll, in turn. Three cards in four get their first choice made. */
export async function playCards(count: number): Promise<void> {
  const ways = ownActors().flatMap((actor) => api.rollables(actor).map(({ id }) => ({ actor, id })));
  for (let turn = 0; turn < count * 5 && game.messages.contents.length < count; turn++) {
    const { actor, id } = ways[turn % ways.length] as (typeof ways)[number];
    const card = await api.roll(actor, id, { targets: foes().slice(-1) }).catch(unlessRefused);
    await pause(SETTLE_MS);
    const [choice] = card && turn % 4 ? api.choices(card.id) : [];
    if (card && choice) await api.decide(card.id, choice).catch(unlessRefused);
  }
}

/** Draws every card into the page, and lays them out. */
export async function drawLog(): Promise<void> {
  const log = document.querySelector("#chat .chat-log") as HTMLElement;
  const list = log.cloneNode() as HTMLElement;
  for (const message of game.messages.contents) list.append(await message.renderHTML());
  log.after(list);
  if (!list.offsetHeight) throw new Error("The log was not laid out.");
  list.remove();
}

/** Copies the first character, with its items repeated up to this many. Gives the copy's id. */
export async function characterWith(count: number): Promise<string> {
  const source = (game.actors.contents.find(({ type }) => type === "character") as Actor).toObject();
  const items = Array.from({ length: count }, (_, index) => ({
    ...source.items[index % source.items.length],
    _id: String(index).padStart(16, "i"),
    sort: index,
  }));
  return (await CONFIG.Actor.documentClass.create({ ...source, _id: undefined, items })).id;
}

/** Opens a sheet, or draws it again, and lays it out. Gives the number of items in it, on any tab. */
export async function drawSheet(id: string): Promise<number> {
  const { sheet } = game.actors.get(id);
  await sheet.render({ force: true });
  return sheet.element.offsetHeight && sheet.element.querySelectorAll("[data-item-id]").length;
}

export async function closeSheet(id: string): Promise<void> {
  await game.actors.get(id).sheet.close({ animate: false });
}

/** Places unlinked copies of the last monster, with too much health to fall. Gives the tokens' ids. */
export async function placeMonsters(count: number): Promise<string[]> {
  const monster = canvas.tokens.placeables.findLast(({ actor }) => actor.type === "npc")?.document.toObject();
  const delta = { system: { armour: 0, resources: { hp: { value: 99, max: 99 } } } };
  const copies = Array.from({ length: count }, () => ({ ...monster, _id: undefined, actorLink: false, delta }));
  return (await canvas.scene.createEmbeddedDocuments("Token", copies)).map(({ id }) => id);
}

const actorsOf = (tokens: string[]): Actor[] =>
  canvas.tokens.placeables.flatMap(({ id, actor }) => (tokens.includes(id) ? actor : []));

/** Hits these tokens, or one monster, which leaves the player a choice that deals damage. Gives the card's id. */
export async function hit(tokens?: string[]): Promise<string> {
  const targets = tokens ? actorsOf(tokens) : foes().slice(-1);
  let id = "";
  await withPatch(CONFIG.Dice, { randomUniform: () => 0.01 }, async () => {
    ({ id } = await api.rollMove(game.user.character, "dungeon.melee", { targets }));
  });
  await pause(SETTLE_MS);
  return id;
}

/** Waits for the first frame in which something is true. Gives how many frames that took. */
async function framesUntil(what: string, isTrue: () => unknown): Promise<number> {
  const deadline = performance.now() + PATIENCE_MS;
  for (let frames = 1; performance.now() < deadline; frames++) {
    await new Promise(requestAnimationFrame);
    if (isTrue()) return frames;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/**
 * Clicks the button that deals a card's damage. Gives the frames until it looks pressed, and the milliseconds until
 * every target has lost health and until the card lists that.
 */
export async function pressAndWatch(
  card: string,
  tokens: string[],
): Promise<{ frames: number; damage: number; listed: number }> {
  const onCard = (selector: string): NodeListOf<HTMLElement> =>
    document.querySelectorAll(`#chat [data-message-id="${card}"] ${selector}`);
  const health = (): number[] => actorsOf(tokens).map(({ system }) => system.resources.hp.value);
  await framesUntil("the card to open", () => onCard("[data-option=avoid]").length && !onCard(".status").length);
  const [button] = onCard("[data-option=avoid]");
  if (!button) throw new Error("The card has no button to press.");
  const [before, lines, colour] = [health(), onCard(".changed").length, getComputedStyle(button).backgroundColor];

  const start = performance.now();
  const elapsed = (): number => performance.now() - start;
  button.click();
  const looksPressed = (): boolean =>
    button.ariaPressed === "true" && getComputedStyle(button).backgroundColor !== colour;
  const [frames, damage, listed] = await Promise.all([
    framesUntil("the button to look pressed", looksPressed),
    framesUntil("the damage", () => health().every((value, index) => value !== before[index])).then(elapsed),
    framesUntil("the card's list", () => onCard(".changed").length >= lines + tokens.length).then(elapsed),
  ]);
  return { frames, damage, listed };
}

/** Hits a monster with the dice hidden from the roller, which leaves the card for the GM to settle. */
export async function hitBlind(): Promise<void> {
  await api.rollMove(game.user.character, "dungeon.melee", { targets: foes().slice(-1), rollMode: "blindroll" });
  await pause(SETTLE_MS);
}

export async function decide(card: string): Promise<void> {
  await api.decide(card, { option: "press" });
  await pause(SETTLE_MS);
}

export async function undo(card: string): Promise<void> {
  await api.undo(card);
  await pause(SETTLE_MS);
}

let drawn: { cards: Set<string>; panels: number };

/** Starts to count what is drawn. */
export function watchDrawing(): void {
  drawn = { cards: new Set(), panels: 0 };
  Hooks.on("renderChatMessageHTML", ({ id }) => drawn.cards.add(id));
  Hooks.on("renderWaitingPanel", () => drawn.panels++);
}

/** What has been drawn since the last call. */
export function takeDrawn(): { cards: string[]; panels: number } {
  const { cards, panels } = drawn;
  drawn = { cards: new Set(), panels: 0 };
  return { cards: [...cards], panels };
}

/** Waits until the waiting panel has been drawn again, and starts the count afresh. */
export async function panelDrawn(): Promise<void> {
  for (let waited = 0; !drawn.panels; waited += SETTLE_MS) {
    if (waited > PATIENCE_MS) throw new Error("A decision did not update the waiting panel.");
    await pause(SETTLE_MS);
  }
  takeDrawn();
}

export function stopDrawingLog(): void {
  ui.chat.updateMessage = async () => {};
}

export async function openOwnSheet(): Promise<void> {
  await game.user.character.sheet.render({ force: true });
}
