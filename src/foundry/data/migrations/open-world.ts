import { STEPS } from "./steps.ts";

/** A GM's client surveys the world. Play starts at once, unless a sweep may have to rewrite what play would write to. */
export function openWorld(startPlay: () => void): void {
  const sweeps = STEPS.length > 0 && game.user.isGM;
  if (!sweeps) startPlay();
  if (!game.user.isGM) return;
  void import("./sweep.ts").then(({ sweep }) => sweep()).finally(() => sweeps && startPlay());
}
