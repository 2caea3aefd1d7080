import type { Seat } from "./table.ts";

/** Runs in the page: whatever sticks out of a root sideways, makes it scroll sideways, or has its text cut off. */
function findOverflow(roots: Element[]): string[] {
  return roots.flatMap((root) => {
    const frame = root.getBoundingClientRect();
    return [root, ...root.querySelectorAll("*")].flatMap((element) => {
      const box = element.getBoundingClientRect();
      // Foundry shortens a window's title, and text for screen readers is one pixel wide.
      if (!element.checkVisibility() || box.width <= 1 || element.closest(".window-header, option, svg")) return [];
      const style = getComputedStyle(element);
      const field = element.matches("input, select, textarea");
      const fault =
        box.right > Math.min(frame.right, innerWidth) + 1 || box.left < frame.left - 1
          ? "sticks out"
          : !field && element.scrollWidth > element.clientWidth + 1 && element.clientWidth
            ? "is too narrow"
            : !field && /hidden|clip/.test(style.overflowY) && element.scrollHeight > element.clientHeight + 1
              ? "is too short"
              : "";
      const text = element.textContent?.trim().replace(/\s+/g, " ").slice(0, 30);
      return fault ? `${element.localName}.${element.className} "${text}" ${fault}` : [];
    });
  });
}

export const overflow = (seat: Seat, selector: string) => seat.page.locator(selector).evaluateAll(findOverflow);

const CONTROLS = "button, input, select, textarea, summary, a, [data-action]:not(img), [data-tirada], [role=button]";

/** Shortcuts for the pointer: a skill's level field, and a clock's + and − buttons, do the same. */
const SHORTCUTS = "[data-action=train], svg *";

/** Presses Tab through each root, and names the controls that it skips or that show no ring. */
export async function keyboardFaults({ page }: Seat, selector: string): Promise<string[]> {
  const walk = await page.locator(selector).evaluateAll((roots, controls) => {
    const wanted = roots
      .flatMap((root) => [...root.querySelectorAll<HTMLElement>(controls)])
      .filter((each) => each.checkVisibility() && !each.matches(":disabled"));
    const rings = new Map<Element, boolean>();
    const ringed = (each: Element | null) => !!each && getComputedStyle(each).outlineStyle !== "none";
    const note = ({ target }: Event) => {
      const each = target as HTMLInputElement;
      // Tab stops at one radio of a group, and the arrows reach the rest.
      const group = each.type === "radio" ? wanted.filter((other) => other.matches(`[name="${each.name}"]`)) : [each];
      const ring = [each, each.closest("label"), each.nextElementSibling].some(ringed);
      for (const member of group) rings.set(member, ring && getComputedStyle(each).visibility === "visible");
    };
    const start = Object.assign(document.createElement("span"), { tabIndex: 0 });
    roots[0]?.prepend(start);
    start.focus();
    start.remove();
    document.addEventListener("focusin", note);
    Object.assign(globalThis, {
      walked: (last: boolean) => {
        if (!last && !wanted.every((each) => rings.has(each))) return undefined;
        document.removeEventListener("focusin", note);
        return wanted
          .filter((each) => !rings.get(each))
          .map((each) => `${each.outerHTML.slice(0, 90)} ${rings.has(each) ? "has no ring" : "is skipped by Tab"}`);
      },
    });
    return wanted.length;
  }, `:is(${CONTROLS}):not(.window-header *, ${SHORTCUTS})`);
  for (let presses = 8; ; presses += 8) {
    await Promise.all(Array.from({ length: 8 }, () => page.keyboard.press("Tab")));
    const faults = await page.evaluate<string[] | undefined>(`walked(${presses > walk * 2 + 16})`);
    if (faults) return faults;
  }
}

/** Axe's findings, which include any control with no name. */
export async function axeFaults(seat: Seat, selector: string): Promise<string[]> {
  return (await seat.violations(selector)).map((fault) => `dark: ${fault}`);
}

/** Axe's findings in the light theme, which changes only colours. */
export async function lightFaults(seat: Seat, selector: string): Promise<string[]> {
  await setTheme(seat, "light");
  const faults = await seat.violations(selector, ["color-contrast", "link-in-text-block"]);
  await setTheme(seat, "dark");
  return faults.map((fault) => `light: ${fault}`);
}

/** The chat log is given the theme too. */
export function setTheme({ page }: Seat, theme: string): Promise<void> {
  return page.locator("body, #chat .message-content").evaluateAll((elements, name) => {
    for (const { classList } of elements) {
      classList.remove("theme-light", "theme-dark");
      classList.add(`theme-${name}`);
    }
  }, theme);
}

export function unfold({ page }: Seat, selector: string, open = true): Promise<void> {
  return page
    .locator(selector)
    .locator("details")
    .evaluateAll((folds, state) => folds.forEach((fold) => fold.toggleAttribute("open", state)), open);
}
