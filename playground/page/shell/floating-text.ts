import { h } from "../dom.ts";
import { inNextFrame } from "./next-frame.ts";

const DURATION_MS = 2000;

/** Floats text up from a token, as Foundry does on its canvas. */
export function floatText(tokenId: string, text: string, colour: string): void {
  inNextFrame(() => float(tokenId, text, colour));
}

function float(tokenId: string, text: string, colour: string): void {
  const box = document.querySelector(`[data-token-id="${tokenId}"]`)?.getBoundingClientRect();
  if (!box) return;
  const label = h("span", { class: "pg-floating-text", "aria-hidden": "true", "data-over": tokenId }, text);
  label.style.cssText = `position: fixed; left: ${box.left + box.width / 2}px; top: ${box.top + box.height / 3}px;
    color: ${colour}; font: bold 1.75rem sans-serif; text-shadow: 0 0 3px black, 0 0 3px black; pointer-events: none;`;
  document.body.append(label);
  const frames = { translate: ["-50% 0", "-50% -2rem"], opacity: [1, 1, 0] };
  void label.animate(frames, DURATION_MS).finished.then(() => label.remove());
}
