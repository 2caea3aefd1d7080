import { reasonOf, warnOnRefusal } from "../../notify.ts";
import { inWords, t } from "../../words.ts";
import { attributeLabel } from "../../../engine/labels.ts";
import { rulesetOfMove } from "../../../engine/registry.ts";
import { RulesError } from "../../../engine/rules-error.ts";
import { textOf, type Text } from "../../../engine/text.ts";
import { onPress } from "./on-press.ts";
import { readLink, type RollLink } from "./read-link.ts";
import { scramble, unscramble } from "./scramble.ts";

type Actions = typeof import("./follow-link.ts");

const drawn = new WeakSet<HTMLElement>();

function detailsOf(link: RollLink, forGM: boolean): string[] {
  if ("move" in link) {
    return link.attribute ? [inWords(attributeLabel(rulesetOfMove(link.move)?.id, link.attribute))] : [];
  }
  const { difficulty, hidden, combat } = link.task;
  const shown = difficulty !== undefined && (!hidden || forGM);
  return [
    shown && t(hidden ? "enricher.hiddenAt" : "enricher.difficulty", { difficulty }),
    hidden && !shown && t("enricher.hidden"),
    link.counter && t("enricher.against", { skill: link.counter.name }),
    combat && t("enricher.combat"),
  ].flatMap((detail) => detail || []);
}

function labelOf(link: RollLink, forGM: boolean): string {
  const name = inWords("move" in link ? textOf(link.move, "name") : link.skill.name);
  const details = detailsOf(link, forGM).join(", ");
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

function control(textContent: string, act: (actions: Actions, shiftKey: boolean) => Promise<unknown>): HTMLElement {
  const anchor = Object.assign(document.createElement("a"), { role: "button", tabIndex: 0, textContent });
  onPress(anchor, ({ shiftKey }) => warnOnRefusal(async () => act(await import("./follow-link.ts"), shiftKey)));
  return anchor;
}

/** A press reads the source again, as the link's skill or move may have changed since it was drawn. */
function controlsOf(source: string, label: string, usual: string): HTMLElement[] {
  const roll = control(label || usual, ({ rollLink }, shiftKey) => rollLink(readLink(source), !shiftKey));
  roll.dataset.follow = "roll";
  if (label) roll.title = usual;
  if (!game.user.isGM) return [roll];
  const ask = control(t("request.ask"), ({ requestLink }) => requestLink(readLink(source), label));
  ask.dataset.follow = "request";
  Object.assign(ask, { ariaLabel: t("enricher.askFor", { name: label || usual }), title: t("enricher.askWho") });
  return [roll, ask];
}

function drawBroken(element: HTMLElement, reason: Text): void {
  element.classList.add("broken");
  element.textContent = t("enricher.broken", { reason });
}

/** Some stored links have no source, and only a GM's words for it, whose brackets may hold a hidden difficulty. */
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
  element.replaceChildren(...controlsOf(source, element.dataset.label ?? "", labelOf(link, game.user.isGM)));
}
