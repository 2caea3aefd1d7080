/** The words of a text without case or accents, with a space at each end, for comparing and searching. */
export function wordsOf(text: string): string {
  const bare = text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("ı", "i");
  return ` ${bare.match(/[\p{L}\p{N}]+/gu)?.join(" ") ?? ""} `;
}
