import { closest } from "../dom.ts";
import type { Position } from "./options.ts";

function clamp(value: number, low: number, high: number): number {
  return Math.round(Math.max(low, Math.min(value, high)));
}

/** Sizes a window, then gives the nearest position at which all of it is on screen. */
export function fitOnScreen(element: HTMLElement, wanted: Position): Position {
  const { innerWidth, innerHeight } = element.ownerDocument.defaultView ?? window;
  const width = typeof wanted.width === "number" ? clamp(wanted.width, 200, innerWidth) : "auto";
  const height = typeof wanted.height === "number" ? clamp(wanted.height, 60, innerHeight) : "auto";
  element.style.width = width === "auto" ? "" : `${width}px`;
  element.style.height = height === "auto" ? "" : `${height}px`;
  const spareX = innerWidth - element.offsetWidth;
  const spareY = innerHeight - element.offsetHeight;
  const left = clamp(wanted.left ?? spareX / 2, 0, spareX);
  return { ...wanted, width, height, left, top: clamp(wanted.top ?? spareY / 2, 0, spareY) };
}

/** Reports how far a handle has been dragged, by the pointer. `begin` runs at each grab. */
export function onHandleDrag(handle: HTMLElement, begin: () => (dx: number, dy: number) => void): void {
  handle.addEventListener("pointerdown", (down) => {
    if (down.button !== 0 || closest(down, "button")) return;
    const report = begin();
    const move = (event: PointerEvent): void => report(event.clientX - down.clientX, event.clientY - down.clientY);
    handle.setPointerCapture(down.pointerId);
    handle.addEventListener("pointermove", move);
    handle.addEventListener("lostpointercapture", () => handle.removeEventListener("pointermove", move), {
      once: true,
    });
  });
}
