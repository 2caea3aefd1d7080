import { h } from "./dom.ts";

const paths = {
  close: "M6 6l12 12M18 6L6 18",
  more: "M12 5v.5M12 12v.5M12 19v.5",
  plus: "M12 5v14M5 12h14",
  trash: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  chat: "M4 5h16v11H10l-5 4v-4H4z",
  actors: "M12 12a4 4 0 100-8 4 4 0 000 8zM4 21c0-4 4-6 8-6s8 2 8 6",
  combat: "M20 4l-1 5-9 8-3-3 8-9zM5 12l7 7M8 16l-4 4",
  items: "M4 8h16v12H4zM9 8V5h6v3M4 13h16",
  journal: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zM12 6v14",
  tables: "M4 5h16v14H4zM4 10h16M4 14.5h16M9 5v14",
  packs: "M4 4h4v16H4zM10 4h4v16h-4zM16 6l3-1 3 14-3 1z",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  target: "M12 19a7 7 0 100-14 7 7 0 000 14zM12 2v6M12 16v6M2 12h6M16 12h6",
  sheet: "M6 3h9l4 4v14H6zM9 11h7M9 15h7",
  status: "M12 3l2.5 6.5L21 12l-6.5 2.5L12 21l-2.5-6.5L3 12l6.5-2.5z",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  import: "M12 4v11M7 11l5 5 5-5M5 20h14",
  lock: "M6 11h12v9H6zM9 11V8a3 3 0 016 0v3",
  unlock: "M6 11h12v9H6zM9 11V7a3 3 0 016-1",
  send: "M4 12l16-8-6 16-3-7z",
};

export type IconName = keyof typeof paths;

export function icon(name: IconName): SVGElement {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.classList.add("pg-icon");
  svg.innerHTML = `<path d="${paths[name]}"/>`;
  return svg;
}

export function iconButton(name: IconName, label: string, attributes: Parameters<typeof h>[1] = {}): HTMLButtonElement {
  const defaults = { type: "button", class: "pg-icon-button", "aria-label": label, title: label };
  return h("button", { ...defaults, ...attributes }, icon(name));
}
