import { mainDocument } from "../detached-windows.ts";
import { t } from "../words.ts";

export function reportBrokenPart(id: string, cause: unknown): void {
  console.error(new Error(`Tirada: the sheet part "${id}" failed: ${String(cause)}`, { cause }));
}

/** What stands in for a part that could not be drawn, so that the rest of the sheet still works. */
export function brokenPart(id: string, cause: unknown): HTMLElement {
  reportBrokenPart(id, cause);
  const reason = cause instanceof Error ? cause.message : String(cause);
  const notice = Object.assign(mainDocument().createElement("p"), {
    className: "todo",
    textContent: t("sheet.brokenPart", { id, reason }),
  });
  Object.assign(notice.dataset, { applicationPart: id, part: "broken" });
  return notice;
}

/** Asks a feature something for a sheet. If it throws, that is reported and the sheet goes on without the answer. */
export function unlessBroken<T>(id: string, ask: () => T): T | undefined {
  try {
    return ask();
  } catch (error) {
    reportBrokenPart(id, error);
    return undefined;
  }
}
