import { renderApart } from "../../detached-windows.ts";

type Application = foundry.applications.api.ApplicationV2.Any;

/** Foundry wants a settings menu's class at start-up. This one stands in for an editor that is loaded on demand. */
export function lazyMenu(load: () => Promise<new () => Application>): new () => Application {
  let editor: Application | undefined;
  return class extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      const Editor = await load();
      await renderApart(editor?.rendered ? editor : (editor = new Editor()));
      return this;
    }
  };
}
