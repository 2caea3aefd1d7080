import type { FormDataExtended } from "../ux/form-data-extended.ts";

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  zIndex?: number;
}

export interface HeaderControl {
  label: string;
  action: string;
  icon?: string;
  visible?: boolean | (() => boolean);
  ownership?: string | number;
}

export interface FormConfiguration {
  handler?: (event: Event, form: HTMLFormElement, data: FormDataExtended, options?: object) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

type Action = (event: MouseEvent, target: HTMLElement) => unknown;

export interface Configuration {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string | false;
    controls: HeaderControl[];
    minimizable: boolean;
    resizable: boolean;
    contentTag: string;
    contentClasses: string[];
  };
  actions: Record<string, Action | { handler: Action; buttons: number[] }>;
  form: FormConfiguration;
  position: Position;
  [own: string]: unknown;
}

export type Options = Partial<Pick<Configuration, "id" | "classes" | "tag" | "actions" | "form" | "position">> & {
  window?: Partial<Configuration["window"]>;
  [own: string]: unknown;
};

export interface RenderOptions {
  force?: boolean;
  isFirstRender?: boolean;
  position?: Position;
  window?: { title?: string; icon?: string | false; controls?: boolean; detached?: boolean; windowId?: string };
  parts?: string[];
  tab?: string | Record<string, string>;
  [own: string]: unknown;
}

export type Context = Record<string, unknown>;

export interface TabsConfiguration {
  tabs: { id: string; label?: string; cssClass?: string; icon?: string }[];
  initial?: string;
  labelPrefix?: string;
}

function isPlain(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** Arrays are joined, plain objects are merged, and anything else is replaced. */
export function mergeOptions(base: Record<string, unknown>, more: object): Record<string, unknown> {
  const merged = { ...base };
  for (const [key, value] of Object.entries(more) as [string, unknown][]) {
    const prior = merged[key];
    if (Array.isArray(value)) merged[key] = [...(Array.isArray(prior) ? prior : []), ...value];
    else merged[key] = isPlain(value) ? mergeOptions(isPlain(prior) ? prior : {}, value) : value;
  }
  return merged;
}
