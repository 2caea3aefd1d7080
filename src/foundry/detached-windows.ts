/**
 * In v14, an application can move to a browser window of its own. There, `document` is still the main page, and an
 * element is no instance of the main page's classes. v13 has none of this, and all here falls back on the main page.
 */

/** What Tirada calls on any application or sheet. */
export interface Renderable {
  render(force: boolean, options?: object): unknown;
}

interface Detached {
  window: Window;
  applications: Map<string, { rendered: boolean; renderChild(app: Renderable): Promise<unknown> }>;
}

/** The page that the user last pressed, typed or dropped something in. */
let lastUsed: Document | undefined;

function detachedWindows(): [id: string, Detached][] {
  const { applications } = foundry;
  const windows =
    "detached" in applications ? (applications.detached as { windows: Map<string, Detached> }).windows : [];
  return [...windows].filter(([, each]) => !each.window.closed);
}

function windowInUse(): [id: string, Detached] | undefined {
  return lastUsed && detachedWindows().find(([, each]) => each.window.document === lastUsed);
}

/** The page with the canvas. For anything that may be in a detached window, use an element's `ownerDocument`. */
export function mainDocument(): Document {
  return document;
}

/** The main page, and that of each detached window. */
export function allDocuments(): Document[] {
  return [mainDocument(), ...detachedWindows().map(([, each]) => each.window.document)];
}

/** Calls back for each page that is open, and for each that opens later. A client with no page calls nothing. */
export function onEveryDocument(watch: (page: Document) => void): void {
  if (!("document" in globalThis)) return;
  allDocuments().forEach(watch);
  Hooks.on("openDetachedWindow", (_id, opened) => watch(opened.document));
}

export function watchWindowInUse(): void {
  onEveryDocument((page) => {
    for (const type of ["pointerdown", "keydown", "click", "drop"])
      page.addEventListener(type, () => (lastUsed = page), true);
  });
}

export function isUsingDetachedWindow(): boolean {
  return windowInUse() !== undefined;
}

/** Opens a dialog or a small sheet in the window that the user is working in, where they will see it. */
export async function renderBeside(app: Renderable | null | undefined): Promise<void> {
  if (!app) return;
  // The oldest is the one that was detached. A dialog that came after it may be about to close.
  const host = [...(windowInUse()?.[1].applications.values() ?? [])].find(({ rendered }) => rendered);
  const isOpen = "rendered" in app && app.rendered;
  await (host && !isOpen ? host.renderChild(app) : app.render(true));
}

/** Opens something too large to share a detached window. If the user is working in one, it gets another. */
export async function renderApart(app: Renderable | null | undefined): Promise<void> {
  if (!app) return;
  const [windowId] = windowInUse() ?? [];
  const isOpen = "rendered" in app && app.rendered;
  await app.render(true, windowId && !isOpen ? { window: { detached: true, windowId } } : {});
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      openDetachedWindow(id: string, opened: Window): void;
    }
  }
}
