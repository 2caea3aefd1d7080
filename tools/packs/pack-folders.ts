import type { PackSource } from "./pack-sources.ts";

interface PackFolder {
  name: string;
  sorting: "m";
  packs: string[];
}

/** A folder for each rule set, with its rules first. A manifest has one language, so `pack-names.ts` translates them. */
export function packFolders(sources: PackSource[], english: (key: string) => string): PackFolder[] {
  const isRules = ({ type }: PackSource): number => Number(type === "JournalEntry");
  const ordered = [...sources].sort((a, b) => isRules(b) - isRules(a));
  return [...new Set(sources.map(({ ruleset }) => ruleset))].map((id) => ({
    name: english(`${id}.name`),
    sorting: "m",
    packs: ordered.filter(({ ruleset }) => ruleset === id).map(({ name }) => name),
  }));
}
