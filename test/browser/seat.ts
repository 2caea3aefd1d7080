import path from "node:path";
import type axe from "axe-core";
import type { Locator, Page } from "playwright-core";
import { root } from "../../tools/paths.ts";
import { SHOTS } from "../run-options.ts";
import { whilePainted } from "./unpainted.ts";

/** One user's tab. The verbs use the keyboard, so an open window never hides what they press. */
export class Seat {
  constructor(
    readonly page: Page,
    private readonly idle: () => Promise<void>,
  ) {}

  /** Waits until the page has joined the world. */
  async ready() {
    const body = this.page.locator("body[data-state]");
    await body.waitFor({ timeout: 60_000 });
    if ((await body.getAttribute("data-state")) !== "ready") throw new Error(await body.innerText());
    await this.idle();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Presses a control, and waits for the whole table to settle. */
  async press(control: Locator, key = "Enter") {
    await control.press(key);
    await this.idle();
  }

  async sidebar(name: "Actors" | "Combat" | "Items" | "Journal" | "Tables" | "Compendiums" | "Settings") {
    await this.page.locator("#sidebar").getByRole("tab", { name }).focus();
    return this.page.locator("#sidebar").getByRole("tabpanel", { name });
  }

  /** The row with this name in a sidebar panel or a pack's window. */
  entry(list: Locator, name: string) {
    return list.locator(".entry").filter({ has: this.page.getByRole("button", { name, exact: true }) });
  }

  /** The window in front. The locator stays with that window. */
  async window() {
    await this.idle();
    const id = await this.page.locator("body > .application").evaluateAll((windows) => {
      return windows.sort((a, b) => Number(a.style.zIndex) - Number(b.style.zIndex)).at(-1)?.id;
    });
    if (!id) throw new Error(`No window is open. Notices: ${JSON.stringify(await this.notices())}`);
    return this.page.locator(`[id="${id}"]`);
  }

  /** Opens a row of a list, and gives its window. */
  async open(list: Locator, name: string) {
    await this.entry(list, name).locator(".entry-name").press("Enter");
    return this.window();
  }

  async openSheet(actor: string) {
    return this.open(await this.sidebar("Actors"), actor);
  }

  /** Takes the pack's name in the manifest. */
  async openPack(name: string) {
    await (await this.sidebar("Compendiums")).locator(`[data-pack$=".${name}"] button`).press("Enter");
    return this.window();
  }

  async openTokenSheet(token: string, nth = 0) {
    await this.token(token, nth).locator("[data-control=sheet]").press("Enter");
    return this.window();
  }

  /** Sends the drag events themselves, so it works between windows that overlap. */
  async drag(from: Locator, to: Locator) {
    const dataTransfer = await this.page.evaluateHandle(() => new DataTransfer());
    const source = from.locator("xpath=ancestor-or-self::*[@draggable='true'][1]");
    await source.dispatchEvent("dragstart", { dataTransfer });
    await to.dispatchEvent("dragover", { dataTransfer });
    await to.dispatchEvent("drop", { dataTransfer });
    await this.idle();
  }

  token(name: string, nth = 0) {
    const face = this.page.getByRole("button", { name: `Select ${name}`, exact: true });
    return this.page.locator(".pg-token").filter({ has: face }).nth(nth);
  }

  /** Targets exactly these tokens. A name given twice means two tokens of that name. */
  target(...tokens: string[]) {
    return this.#choose("target", tokens);
  }

  /** Selects exactly these tokens. */
  select(...tokens: string[]) {
    return this.#choose("select", tokens);
  }

  async #choose(control: string, names: string[]) {
    const chosen = this.page.locator(`[data-control=${control}][aria-pressed=true]`);
    while (await chosen.count()) await chosen.first().press("Enter");
    for (const [index, name] of names.entries()) {
      const nth = names.slice(0, index).filter((earlier) => earlier === name).length;
      await this.token(name, nth).locator(`[data-control=${control}]`).dispatchEvent("click", { shiftKey: true });
    }
    await this.idle();
  }

  async toggleStatus(token: string, status: string) {
    await this.token(token).locator("[data-control=statuses]").press("Enter");
    await this.press(this.page.getByRole("menuitemcheckbox", { name: status }));
  }

  /** A card in the log, counted from 0, or from the end if negative: by default, the last. Not pinned to a message. */
  card(nth = -1) {
    const cards = this.page.locator("#chat .chat-message");
    return nth < 0 ? cards.and(this.page.locator(`:nth-last-child(${-nth})`)) : cards.nth(nth);
  }

  async cardMenu(card: Locator, choice: "Reveal to everyone" | "Make private" | "Delete") {
    await card.getByRole("button", { name: "Message options" }).press("Enter");
    await this.press(this.page.getByRole("menuitem", { name: choice }));
  }

  async say(text: string) {
    const field = this.page.getByRole("textbox", { name: "Chat message" });
    await field.fill(text);
    await this.press(field);
  }

  /** Queues the faces this tab rolls next: `dice({ d6: [5, 6] }, { d8: [3] })`. Later dice are random again. */
  async dice(...groups: Record<`d${number}`, number[]>[]) {
    const draws = groups.flatMap(Object.entries).flatMap(([die, faces]: [string, number[]]) =>
      faces.map((face) => {
        const sides = Number(die.slice(1));
        if (!(face >= 1 && face <= sides)) throw new Error(`A ${die} has no face ${face}`);
        return 1 - (face - 0.5) / sides;
      }),
    );
    await this.page.evaluate(`{
      const queue = (globalThis.queuedDice ??= []);
      queue.push(...${JSON.stringify(draws)});
      CONFIG.Dice.randomUniform = () => queue.shift() ?? Math.random();
      undefined;
    }`);
  }

  /** The text of every notice since the page loaded. */
  notices() {
    return this.page.evaluate<string[]>("playground.notices.map(({ message }) => message)");
  }

  async setRollMode(mode: "publicroll" | "gmroll" | "blindroll" | "selfroll") {
    await this.page.locator("#top-bar [name=rollMode]").selectOption(mode);
  }

  /** Axe's violations, one line each, on the page or inside a selector: of every rule, or only of these. */
  async violations(selector = "html", runOnly?: string[]) {
    if (!(await this.page.evaluate(`"axe" in globalThis`))) {
      const {
        default: { source },
      } = await import("axe-core");
      await this.page.evaluate(`(() => { ${source} })(); undefined`);
    }
    const options = JSON.stringify({ runOnly, preload: false, resultTypes: ["violations"] });
    const { violations } = await whilePainted(this.page, () =>
      this.page.evaluate<axe.AxeResults>(`axe.run(${JSON.stringify(selector)}, ${options})`),
    );
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target.join(" ")}`));
  }

  /** With `TIRADA_SHOTS=1`, writes `test-results/<name>.png`, of the page or of one element, and gives the path. */
  async screenshot(name: string, of?: Locator) {
    const file = path.join(root, "test-results", `${name}.png`);
    await this.idle();
    if (SHOTS) await (of ?? this.page).screenshot({ path: file });
    return file;
  }
}
