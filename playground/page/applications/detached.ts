import { Hooks } from "../../core/boot.ts";
import { h } from "../dom.ts";
import type { ApplicationV2 } from "./application.ts";

export interface DetachedWindow {
  window: Window;
  applications: Map<string, ApplicationV2>;
}

const windows = new Map<string, DetachedWindow>();
const watchers: ((page: Document) => void)[] = [];
let lastId = 0;

function documents(): Document[] {
  return [document, ...[...windows.values()].map((each) => each.window.document)];
}

/** For the playground's own listeners, which Foundry sets up again in each detached window. */
export function onEveryDocument(watch: (page: Document) => void): void {
  watchers.push(watch);
  documents().forEach(watch);
}

/**
 * Makes elements instances of their window's own classes, and so of none of the main window's. Chromium does that only
 * to those that no script has touched yet. The playground takes the harsher reading, and does it to all.
 */
export function naturalise(root: Element): void {
  const view = root.ownerDocument.defaultView;
  for (const element of [root, ...root.querySelectorAll("*")]) {
    if (!view || element.localName.includes("-")) continue;
    const name = Object.prototype.toString.call(element).slice("[object ".length, -1);
    Object.setPrototypeOf(element, (Reflect.get(view, name) as typeof Element).prototype);
  }
}

/** Styles are copied once: any that the main page gains later are missing here. */
function copyStyles(page: Document): Promise<unknown> {
  const copies = [...document.head.querySelectorAll("style, link[rel=stylesheet]")].map((style) => {
    const copy = page.head.appendChild(page.importNode(style, true));
    return new Promise((resolve) => ["load", "error"].forEach((type) => copy.addEventListener(type, resolve)));
  });
  return Promise.all(copies);
}

export async function openWindow(title: string, size: DOMRect, source: Window = window): Promise<string> {
  const opened = source.open("", "_blank", `popup,width=${Math.ceil(size.width)},height=${Math.ceil(size.height)}`);
  if (!opened) throw new Error("The window could not be detached. Allow this page to open pop-ups.");
  const page = opened.document;
  // A blank window has no doctype, and would lay its content out in quirks mode.
  page.write("<!doctype html><html><head></head><body></body></html>");
  page.close();
  page.title = title;
  page.documentElement.lang = document.documentElement.lang;
  page.body.className = `${document.body.className} detached`;
  page.head.append(h("base", { href: document.baseURI }));
  await copyStyles(page);
  new MutationObserver(() => naturalise(page.body)).observe(page.body, { childList: true, subtree: true });

  const id = `window-${++lastId}`;
  const applications = new Map<string, ApplicationV2>();
  windows.set(id, { window: opened, applications });
  // What closing the browser's window does is not documented. The harsher reading is that its applications close.
  opened.addEventListener("pagehide", () => {
    windows.delete(id);
    for (const app of applications.values()) void app.close({ animate: false });
  });
  window.addEventListener("pagehide", () => opened.close());
  for (const watch of watchers) watch(page);
  Hooks.callAll("openDetachedWindow", id, opened);
  return id;
}

/** Takes an application off a window's list, and closes the window if that empties it. */
export function leaveWindow(id: string | undefined, app: ApplicationV2): void {
  const left = windows.get(id ?? "");
  left?.applications.delete(app.id);
  if (!left || left.applications.size) return;
  windows.delete(id ?? "");
  left.window.close();
}

/** v14's `foundry.applications.detached`. */
export const detached = {
  windows,
  querySelectorAll: (selector: string): Element[] =>
    documents().flatMap((page) => [...page.querySelectorAll(selector)]),
  querySelector: (selector: string): Element | null => detached.querySelectorAll(selector)[0] ?? null,
};
