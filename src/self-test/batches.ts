import { listFeatures } from "../engine/feature.ts";
import { t } from "../foundry/words.ts";
import { assumptionStories } from "./assumption-stories.ts";
import { dataStories } from "./data-stories.ts";
import { interfaceStories } from "./interface-stories.ts";
import { sheetStories } from "./sheet-stories.ts";
import type { Story } from "./story.ts";

// The shipped stories load with the self-test, so that players never download them.
import.meta.glob("../{features,games}/*/foundry/register-stories.ts", { eager: true });

export interface Batch {
  key: string;
  title: string;
  stories: Story[];
}

export function batches(): Batch[] {
  const added = listFeatures().flatMap((feature) => feature.stories?.() ?? []);
  const addedTo = (key: string): Story[] => added.filter(({ batch }) => batch === key);
  return [
    { key: "data", title: t("selfTest.data"), stories: dataStories() },
    { key: "play", title: t("selfTest.play"), stories: addedTo("play") },
    { key: "sheets", title: t("selfTest.sheets"), stories: sheetStories() },
    { key: "interface", title: t("selfTest.interface"), stories: [...addedTo("interface"), ...interfaceStories()] },
    {
      key: "assumptions",
      title: t("selfTest.assumptions"),
      stories: [...addedTo("assumptions"), ...assumptionStories()],
    },
  ];
}
