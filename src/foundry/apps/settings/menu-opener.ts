import { renderApart } from "../../detached-windows.ts";

type Application = foundry.applications.api.ApplicationV2.Any;
export type WindowClass = new () => Application;

/**
 * The class to register for a settings menu. Foundry makes a new instance at every press of the menu's button. This
 * one shows the window that is already open, so that what has been typed in it is kept.
 */
export function menuOpener(findClass: () => WindowClass | Promise<WindowClass>): WindowClass {
  let open: Application | undefined;
  return class extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      const MenuWindow = await findClass();
      if (!open?.rendered) open = new MenuWindow();
      await renderApart(open);
      return this;
    }
  };
}
