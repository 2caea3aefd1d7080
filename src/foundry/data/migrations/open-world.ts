import { sweep } from "./sweep.ts";

/** Starts play. A GM's client first migrates what is stored, so that the referee and the migration never write together. */
export function openWorld(startPlay: () => void): void {
  if (game.user.isGM) void sweep().finally(startPlay);
  else startPlay();
}
