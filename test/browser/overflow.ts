import type { Locator } from "playwright-core";

/** How many pixels a sheet's page, or its open tab, is too wide for its window. */
export const overflowOf = (sheet: Locator) =>
  sheet
    .locator(".page, .tab.active")
    .evaluateAll((areas) => Math.max(...areas.map((area) => area.scrollWidth - area.clientWidth)));
