import { reasonOf, warnOnRefusal } from "../../notify.ts";
import { inWords, t } from "../../words.ts";
import { RulesError } from "../../../engine/rules-error.ts";
import type { Text } from "../../../engine/text.ts";
import type { RollLink } from "../../roll/roll-members.ts";
import { canBeRequested, requestLink, rollLink } from "./follow-link.ts";
import { onPress } from "./on-press.ts";
import { readLink } from "./read-link.ts";
import { scramble, unscramble } from "./scramble.ts";

const drawn = new WeakSet<HTMLElement>();

function labelOf(link: RollLink, forGM: boolean): string {
  const name = inWords(link.name);
  const details = link.details?.(forGM).join(", ");
  return details ? `${name} (${details})` : name;
}

/** A link, or why its source is not one. */
function tryLink(source: string): RollLink | RulesError {
  try {
    return readLink(source);
  } catch (error) {
    if (error instanceof RulesError) return error;
    throw error;
  }
}

/** A link as it may be stored: its scrambled source, and plain words that give nothing away. */
export function storedLink(source: string, label: string): HTMLElement {
  const link = tryLink(source);
  const words = link instanceof RulesError ? t("enricher.broken").trim() : labelOf(link, false);
  const element = Object.assign(document.createElement("span"), { className: "tirada tirada-link" });
  element.textContent = label || words;
  Object.assign(element.dataset, { roll: scramble(source), label });
  return element;
}

function control(textContent: string, act: (shiftKey: boolean) => Promise<unknown>): HTMLElement {
  const anchor = Object.assign(document.createElement("a"), { role: "button", tabIndex: 0, textContent });
  onPress(anchor, ({ shiftKey }) => warnOnRefusal(() => act(shiftKey)));
  return anchor;
}

/** A press reads the source again, as the link's skill or move may have changed since it was drawn. */
function controlsOf(source: string, label: string, link: RollLink): HTMLElement[] {
  const usual = labelOf(link, game.user.isGM);
  const roll = control(label || usual, (shiftKey) => rollLink(readLink(source), !shiftKey));
  roll.dataset.follow = "roll";
  if (label) roll.title = usual;
  if (!game.user.isGM || !canBeRequested(link)) return [roll];
  const ask = control(t("request.ask"), () => requestLink(readLink(source), label));
  ask.dataset.follow = "request";
  Object.assign(ask, { ariaLabel: t("enricher.askFor", { name: label || usual }), title: t("enricher.askWho") });
  return [roll, ask];
}

function drawBroken(element: HTMLElement, reason: Text): void {
  element.classList.add("broken");
  element.textContent = t("enricher.broken", { reason });
}

/** An old stored link has no source, only the words that a GM saw. Their brackets may hold a hidden difficulty. */
function drawSourceless(element: HTMLElement): void {
  const words = element.querySelector("[data-follow=roll]")?.textContent ?? "";
  const name = game.user.isGM ? words : element.dataset.label || words.replace(/ \(.*/s, "");
  drawBroken(element, name ? t("enricher.drawAgain", { name }) : t("enricher.noSource"));
}

/** Turns a stored link into this viewer's own. */
export function drawLink(wrapper: HTMLElement): void {
  const element = wrapper.querySelector<HTMLElement>(".tirada-link");
  // Foundry calls again whenever the element moves, as it does into a detached window.
  if (!element || drawn.has(element)) return;
  drawn.add(element);
  const source = unscramble(element.dataset.roll);
  if (source === undefined) return drawSourceless(element);
  const link = tryLink(source);
  if (link instanceof RulesError) {
    // A reason quotes the link, so it could give away a difficulty that was meant to be hidden.
    const secret = !game.user.isGM && /\bhid/i.test(source);
    return drawBroken(element, secret ? t("enricher.tellGM") : reasonOf(link));
  }
  element.classList.remove("broken");
  element.replaceChildren(...controlsOf(source, element.dataset.label ?? "", link));
}
