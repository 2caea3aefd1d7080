import { STEPS } from "./steps.ts";
import { sweep } from "./sweep.ts";

/** Starts play. A GM's client first migrates what is stored, so that the referee and the migration never write together. */
export function openWorld(startPlay: () => void): void {
  const sweeps = STEPS.length > 0 && game.user.isGM;
  if (!sweeps) startPlay();
  if (!game.user.isGM) return;
  void sweep().finally(() => sweeps && startPlay());
}
