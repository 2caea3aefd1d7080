import { batches } from "./batches.ts";
import type { Quench } from "./quench.ts";
import { Stage } from "../foundry/stories/stage.ts";
import { STORY_TIMEOUT_MS } from "./story.ts";

export function registerBatches(quench: Quench): void {
  for (const { key, title, stories } of batches()) {
    quench.registerBatch(
      `tirada.${key}`,
      ({ describe, it, afterEach, assert }) => {
        describe(title, function () {
          let stage: Stage | undefined;
          this.timeout(STORY_TIMEOUT_MS);
          // A hook, since it also runs after a story that fails or times out.
          afterEach(async () => {
            const used = stage;
            stage = undefined;
            await used?.clear();
          });
          for (const story of stories) {
            it(story.title, async function () {
              if (story.lacks?.()) this.skip();
              await story.play((stage = new Stage()), assert);
              for (const note of stage?.notes ?? []) console.info(`Tirada | ${note}`);
            });
          }
        });
      },
      { displayName: `Tirada: ${title}` },
    );
  }
}
