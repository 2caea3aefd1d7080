import type { SheetPart } from "./sheet-part.ts";

/** The tab of the parts that are always in view. */
export const HEADER = "header";
export const TAB_GROUP = "primary";
/** The id of the part that has the tabs' links. */
export const TAB_LINKS = "tabs";

export interface PlacedPart extends Pick<SheetPart, "tab" | "column"> {
  element: HTMLElement;
}

/** Moves nothing that is in its place already, as moving an element takes its focus and closes its editor. */
function setChildren(parent: Element, children: Element[]): void {
  for (const child of [...parent.children]) {
    // What a module has put in the sheet stays.
    if (child.matches("[data-application-part], [data-box]") && !children.includes(child)) child.remove();
  }
  children.reduceRight<Element | null>((next, child) => {
    const inOrder = !next || child.compareDocumentPosition(next) & Node.DOCUMENT_POSITION_FOLLOWING;
    if (child.parentElement !== parent || !inOrder) parent.insertBefore(child, next);
    return child;
  }, null);
}

/** Puts a sheet's parts in their boxes: the header, and each tab with its two columns. The boxes outlive redraws. */
export function layOut(
  content: HTMLElement,
  parts: PlacedPart[],
  tabs: foundry.applications.api.ApplicationV2.Tab[],
): void {
  function box(id: string, classes: string, children: Element[]): HTMLElement {
    let element = content.querySelector<HTMLElement>(`[data-box="${CSS.escape(id)}"]`);
    if (!element) {
      element = Object.assign(content.ownerDocument.createElement("div"), { className: classes });
      element.dataset.box = id;
    }
    setChildren(element, children);
    return element;
  }
  const placed = (tab: string, column?: string): HTMLElement[] =>
    parts
      .filter((part) => part.tab === tab && (tab === HEADER || part.column === column))
      .map(({ element }) => element);

  const panels = tabs.map(({ id, group, active, label = "" }) => {
    const columns = ["main", "side"]
      .filter((column) => placed(id, column).length)
      .map((column) => box(`${column}-of-${id}`, column, placed(id, column)));
    const wide = placed(id);
    const panel = box(
      `tab-${id}`,
      "tab",
      columns.length ? [...wide, box(`columns-of-${id}`, "columns", columns)] : wide,
    );
    Object.assign(panel.dataset, { group, tab: id });
    Object.assign(panel, { role: "tabpanel", ariaLabel: game.i18n.localize(label), tabIndex: 0 });
    panel.classList.toggle("active", active);
    return panel;
  });
  const page = box("page", "page", [box(HEADER, "sheet-top", placed(HEADER)), ...placed(TAB_LINKS), ...panels]);
  page.tabIndex = 0;
  setChildren(content, [page]);
}
