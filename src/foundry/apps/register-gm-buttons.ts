import { listFeatures } from "../../engine/feature.ts";
import type { GmButton } from "../../engine/roll-members.ts";
import { say } from "../../engine/text.ts";
import { warnOnRefusal } from "../notify.ts";
import { inOrder } from "../roll/roll-members.ts";
import { startHarm } from "../roll/start-harm.ts";
import { inWords } from "../words.ts";

const harmButton: GmButton = {
  directory: "actors",
  label: say("harm.start"),
  order: 20,
  press: () => startHarm({ dialog: true }),
};

function drawButton({ label, press }: GmButton): HTMLButtonElement {
  const element = Object.assign(document.createElement("button"), { type: "button", textContent: inWords(label) });
  element.addEventListener("click", () => void warnOnRefusal(press));
  return element;
}

function addButtons(name: GmButton["directory"], directory: HTMLElement): void {
  if (!game.user.isGM) return;
  const buttons = [harmButton, ...listFeatures().flatMap(({ gmButtons = [] }) => gmButtons)];
  directory.querySelector(".tirada-gm-buttons")?.remove();
  const row = Object.assign(document.createElement("div"), { className: "tirada tirada-gm-buttons" });
  row.append(...inOrder(buttons.filter((button) => button.directory === name)).map(drawButton));
  (directory.querySelector(".directory-footer") ?? directory).append(row);
}

/** Puts what a GM starts with no sheet at the foot of the actors and items directories. */
export function registerGmButtons(): void {
  Hooks.on("renderActorDirectory", (_directory, element) => addButtons("actors", element));
  Hooks.on("renderItemDirectory", (_directory, element) => addButtons("items", element));
}
