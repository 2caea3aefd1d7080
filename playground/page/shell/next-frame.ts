import { track } from "../activity.ts";

const waiting = new Set<() => void>();

/** Draws in the next frame, once however often it is asked for. Foundry's canvas refreshes its tokens in the same way. */
export function inNextFrame(draw: () => void): void {
  if (waiting.has(draw)) return;
  waiting.add(draw);
  const frame = new Promise(requestAnimationFrame).then(() => {
    waiting.delete(draw);
    draw();
  });
  void track(frame);
}
