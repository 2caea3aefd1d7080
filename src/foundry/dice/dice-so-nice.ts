import { mainDocument } from "../detached-windows.ts";

interface DiceSoNice {
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

const LONGEST_ANIMATION_MS = 6000;

const isTabHidden = (): boolean => "document" in globalThis && mainDocument().hidden;

/** Whether Dice So Nice is throwing a message's dice on this client, or has yet to. */
export function isAnimating(message: object | undefined): boolean {
  return message !== undefined && "_dice3danimating" in message && message._dice3danimating === true;
}

/** Waits for a message's 3D dice, for a limited time. Dice So Nice throws none in a hidden tab, so that time is free. */
export async function diceSeen(messageId: string): Promise<void> {
  const { dice3d } = game as { dice3d?: DiceSoNice };
  // Older releases never answer for a message that has no dice in the air.
  if (!dice3d || !isAnimating(game.messages.get(messageId))) return;
  await new Promise<unknown>((resolve) => {
    const startClock = (): unknown => setTimeout(resolve, LONGEST_ANIMATION_MS);
    if (isTabHidden()) mainDocument().addEventListener("visibilitychange", startClock, { once: true });
    else startClock();
    dice3d.waitFor3DAnimationByMessageID(messageId).then(resolve, resolve);
  }).catch(() => undefined);
}

/** Holds the referee back until a message's dice land. The table must not wait for a tab that nobody is looking at. */
export async function diceLanded(messageId: string): Promise<void> {
  if (!isTabHidden()) await diceSeen(messageId);
}
