// The work that is measured. It is bundled, and runs inside a playground tab.
import type { Actor, App, PageGlobals } from "./page-globals.ts";

const { game, canvas, ui, foundry, CONFIG, Hooks } = globalThis as unknown as PageGlobals;
const { api } = game.system;
const { handlebars, instances } = foundry.applications;

/** Longer than the system waits before it updates live cards and the waiting panel. */
const SETTLE_MS = 90;
const AS_FOUNDRY = { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true };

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

type Template = (data: object, options: object) => string;

let ready: { template: Template; data: object }[] = [];

/** Draws every card once, and keeps what the system handed to Handlebars. Gives the number of cards. */
export async function keepReadyData(): Promise<number> {
  const { getTemplate } = handlebars;
  ready = [];
  const keeping = async (path: string): Promise<Template> => {
    const template = await getTemplate(path);
    return (data, options) => {
      if ("notice" in data) throw new Error(`A card shows only a notice: ${String(data.notice)}`);
      if (path.endsWith("/card.hbs")) ready.push({ template, data });
      return template(data, options);
    };
  };
  await withPatch(handlebars, { getTemplate: keeping }, () => drawCards(1));
  if (!ready.length || ready.length !== game.messages.contents.length) throw new Error("Not every card was drawn.");
  return ready.length;
}

export function handlebarsAlone(times: number): void {
  while (times--) for (const { template, data } of ready) template(data, AS_FOUNDRY);
}

/** From the stored card to its markup. Foundry's frame and the parsing are left out, as they are in the baseline. */
export function deriveAndFill(times: number): void {
  const frame = { querySelector: () => ({}) };
  while (times--) for (const message of game.messages.contents) Hooks.callAll("renderChatMessageHTML", message, frame);
}

/** Every card's element, as the log asks for it. */
export async function drawCards(times: number): Promise<void> {
  while (times--) for (const message of game.messages.contents) await message.renderHTML();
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

/** Opens a sheet, or draws it again, and lays it out. Gives the number of items shown. */
export async function drawSheet(id: string): Promise<number> {
  const { sheet } = game.actors.get(id);
  await sheet.render({ force: true });
  return sheet.element.offsetHeight && sheet.element.querySelectorAll("[data-item-id]").length;
}

export async function closeSheet(id: string): Promise<void> {
  await game.actors.get(id).sheet.close({ animate: false });
}

/** Hits a monster, which leaves the player a choice that deals damage. Gives the card's id. */
export async function openChoice(): Promise<string> {
  let id = "";
  await withPatch(CONFIG.Dice, { randomUniform: () => 0.01 }, async () => {
    ({ id } = await api.rollMove(game.user.character, "dungeon.melee", { targets: foes().slice(-1) }));
  });
  await pause(SETTLE_MS);
  return id;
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
    if (waited > 10_000) throw new Error("A decision did not update the waiting panel.");
    await pause(SETTLE_MS);
  }
  takeDrawn();
}

export function stopDrawingLog(): void {
  ui.chat.updateMessage = async () => {};
}

let dialog: App | undefined;

async function openDialog(actor: Actor, id: string): Promise<App | undefined> {
  await dialog?.close({ animate: false });
  let over = false;
  const rolling = api.roll(actor, id, { dialog: true, mode: "advantage", targets: [] }).catch(unlessRefused);
  void rolling.finally(() => (over = true));
  for (dialog = undefined; !over && !dialog; await pause(20)) {
    dialog = [...instances.values()].find(({ element }) => element?.matches(".tirada-roll-dialog"));
  }
  return dialog;
}

/** Opens the dialog of the roll with the most possible throws, at advantage. Gives its formula, if there is one. */
export async function openLargestRoll(): Promise<string | undefined> {
  const actor = game.user.character;
  let largest = { id: "", formula: "", throws: 0 };
  for (const { id } of api.rollables(actor).filter(({ kind }) => kind === "move" || kind === "skill")) {
    const { formula = "", odds } = (await (await openDialog(actor, id))?._prepareContext()) ?? {};
    const terms = [...formula.matchAll(/(\d+)d(\d+)/g)];
    const throws = terms.reduce((product, [, count, sides]) => product * Number(sides) ** Number(count), 1);
    if (odds?.length && throws > largest.throws) largest = { id, formula, throws };
  }
  return largest.id && (await openDialog(actor, largest.id)) ? largest.formula : undefined;
}

/** All that the open dialog works out when a field changes. */
export async function workOutOdds(times: number): Promise<void> {
  while (times--) await dialog?._prepareContext();
}

export async function openOwnSheet(): Promise<void> {
  await game.user.character.sheet.render({ force: true });
}
