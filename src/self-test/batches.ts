import { t } from "../foundry/words.ts";
import { assumptionStories } from "./assumption-stories.ts";
import { dataStories } from "./data-stories.ts";
import { interfaceStories } from "./interface-stories.ts";
import { playStories } from "./play-stories.ts";
import { sheetStories } from "./sheet-stories.ts";
import type { Story } from "./story.ts";

export interface Batch {
  key: string;
  title: string;
  stories: Story[];
}

export function batches(): Batch[] {
  return [
    { key: "data", title: t("selfTest.data"), stories: dataStories() },
    { key: "play", title: t("selfTest.play"), stories: playStories() },
    { key: "sheets", title: t("selfTest.sheets"), stories: sheetStories() },
    { key: "interface", title: t("selfTest.interface"), stories: interfaceStories() },
    { key: "assumptions", title: t("selfTest.assumptions"), stories: assumptionStories() },
  ];
}
