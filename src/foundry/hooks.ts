import type { TiradaHooks } from "../engine/hook-types.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig extends TiradaHooks<Actor.Implementation, ChatMessage.Implementation> {
      // Core hooks that the pinned types lack.
      clientSettingChanged: (key: string) => void;
      error: (location: string, error: Error) => void;
      modifyTokenAttribute: (edit: object, updates: object, actor: Actor.Implementation) => boolean | void;
    }
  }
}

/** Reads what a hook's listeners have set. Nonsense is logged and left out, as Foundry does with one that throws. */
export function fromListeners<T>(hook: keyof TiradaHooks, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    Hooks.onError(hook, error as Error, { log: "error" });
    return undefined;
  }
}
