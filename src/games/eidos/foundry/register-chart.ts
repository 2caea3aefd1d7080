import { t } from "../../../foundry/words.ts";
import { drawChart, redrawCharts } from "./accident-chart.ts";
import { watchRows } from "./entered-rows.ts";

/** Turns `@TiradaChart` into the accident chart. Enriched text may be stored, so it gets only the chart's name. */
export function registerChart(): void {
  const config = {
    id: "tirada-chart",
    pattern: /@TiradaChart\b/g,
    enricher: () => Object.assign(document.createElement("span"), { textContent: t("eidos.rules.chart.name") }),
    onRender: (wrapper: HTMLElement) => void drawChart(wrapper),
  };
  CONFIG.TextEditor.enrichers.push(config);
  watchRows(redrawCharts);
}
