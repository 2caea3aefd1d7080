import { TAB_LINKS } from "./sheet-layout.ts";
import { templatePath, type SheetDocument, type SheetPart } from "./sheet-part.ts";

/** The keys that screen readers promise for a list of tabs. */
function onKey(event: KeyboardEvent, links: HTMLElement[]): void {
  const at = links.findIndex((link) => link === event.target);
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1, Enter: at, " ": at }[event.key];
  if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  // Foundry would pan the canvas, or pause the game.
  event.stopPropagation();
  const link = links.at(to % links.length);
  link?.focus();
  link?.click();
}

/** Marks the open tab's link, for screen readers too. The template cannot: the tab may change while it is drawn. */
export function markOpenTab(links: HTMLElement | undefined, open: string | null | undefined): void {
  for (const link of links?.querySelectorAll<HTMLElement>("[role=tab]") ?? []) {
    link.ariaSelected = String(link.classList.toggle("active", link.dataset.tab === open));
  }
}

export const tabLinksPart: SheetPart<SheetDocument> = {
  id: TAB_LINKS,
  tab: TAB_LINKS,
  template: templatePath("sheets/tabs"),
  onRender(element) {
    element.addEventListener("keydown", (event) =>
      onKey(event, [...element.querySelectorAll<HTMLElement>("[role=tab]")]),
    );
  },
};
