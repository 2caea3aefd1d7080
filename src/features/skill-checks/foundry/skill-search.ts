import { wordsOf } from "../../../engine/plain-words.ts";

/** Hides the skills that do not match what is typed, whatever its case and accents. Call it after each drawing. */
export function searchSkills(sheet?: HTMLElement): void {
  const field = sheet?.querySelector<HTMLInputElement>("[type=search]");
  if (!sheet || !field) return;
  const filter = (): void => {
    const wanted = wordsOf(field.value).trim();
    for (const row of sheet.querySelectorAll<HTMLElement>(".skill")) {
      row.hidden = !wordsOf(row.querySelector(".title")?.textContent ?? "").includes(wanted);
    }
  };
  field.oninput = filter;
  filter();
}
