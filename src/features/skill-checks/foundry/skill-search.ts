import { wordsOf } from "../../../engine/plain-words.ts";

/** Hides the skills that do not match what is typed, whatever its case and accents. */
export function searchSkills(part: HTMLElement): void {
  const field = part.querySelector<HTMLInputElement>("[type=search]");
  if (!field) return;
  const filter = (): void => {
    const wanted = wordsOf(field.value).trim();
    for (const row of part.querySelectorAll<HTMLElement>(".skill")) {
      row.hidden = !wordsOf(row.querySelector(".title")?.textContent ?? "").includes(wanted);
    }
  };
  field.oninput = filter;
  filter();
}
