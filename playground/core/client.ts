import type { Generation, WorldData } from "../protocol";
import type { BootOptions } from "./boot";
import type { Extension } from "./extension";

/** What this client holds out of the system's sight. `boot` fills it in. */
export const client = {} as {
  generation: Generation;
  viewedScene?: string;
  world: WorldData;
  extension: Extension;
  storage: BootOptions["storage"];
};
