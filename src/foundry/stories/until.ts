const PATIENCE_MS = 20_000;
const POLL_MS = 25;

/** Waits until `look` finds something, and gives it. `what` names it in the error if it never does. */
export async function until<T>(what: string, look: () => T | false | null | undefined): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const found = look();
    if (found) return found;
    if (Date.now() > deadline) throw new Error(`Waited in vain for ${what}.`);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
