import { FORMAT, isNewer, readStored } from "../../format.ts";
import { warn } from "../../notify.ts";
import { say } from "../../../engine/text.ts";

interface Stored {
  format: number;
  folded: boolean;
  dismissed: string[];
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    User: { tirada: { waiting: Stored } };
  }
}

/** How the current user has left the panel. It is kept in a flag, so it follows them to any browser. */
export class Preferences {
  folded = false;
  dismissed = new Set<string>();
  #saving = 0;

  /** Takes what the flag holds, unless this tab has newer changes on their way to it. */
  load(): void {
    if (this.#saving) return;
    const stored = readStored<Stored>("waiting", game.user.getFlag("tirada", "waiting"));
    this.folded = stored.folded === true;
    this.dismissed = new Set(Array.isArray(stored.dismissed) ? stored.dismissed : []);
  }

  async save(): Promise<void> {
    if (isNewer(game.user.getFlag("tirada", "waiting")))
      return warn(say("format.newer", { name: say("format.waiting") }));
    this.#saving++;
    try {
      await game.user.setFlag("tirada", "waiting", {
        format: FORMAT,
        folded: this.folded,
        dismissed: [...this.dismissed],
      });
    } finally {
      this.#saving--;
    }
  }

  /** Forgets that these entries were dismissed, so that one that is asked again shows again. */
  prune(gone: string[]): void {
    if (gone.filter((id) => this.dismissed.delete(id)).length) void this.save();
  }
}
