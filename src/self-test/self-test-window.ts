import { inform, warn } from "../foundry/notify.ts";
import { t } from "../foundry/words.ts";
import { say } from "../engine/text.ts";
import { batches } from "./batches.ts";
import { countOutcomes, reportOf } from "./report.ts";
import { runStory, type StoryResult } from "./run-story.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

interface Context extends foundry.applications.api.ApplicationV2.RenderContext {
  running: boolean;
  status: string;
  failed: boolean;
  done: number;
  total: number;
  report: string;
}

/** Runs the self-test with no other module, and shows its report. */
export class SelfTestWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["tirada", "tirada-form-window", "tirada-self-test"],
    position: { width: 640 },
    window: { title: "TIRADA.selfTest.name" },
    actions: { run: SelfTestWindow.#onRun, copy: SelfTestWindow.#onCopy },
  };

  static override PARTS = { body: { template: "systems/tirada/templates/self-test.hbs" } };

  readonly #stories = batches().flatMap(({ stories }) => stories);
  #results: StoryResult[] = [];
  #running = false;

  protected override async _prepareContext(): Promise<Context> {
    const [running, results] = [this.#running, this.#results];
    const counts = countOutcomes(results);
    const summary = results.length ? t("selfTest.summary", counts) : "";
    return {
      running,
      status: running ? (this.#stories[results.length]?.title ?? "") : summary,
      failed: !running && counts.failed > 0,
      done: results.length,
      total: this.#stories.length,
      report: running || !results.length ? "" : reportOf(results),
    };
  }

  static async #onRun(this: SelfTestWindow): Promise<void> {
    if (this.#running) return;
    if (!game.users.activeGM?.isSelf) return warn(say("selfTest.activeGmOnly"));
    this.#running = true;
    this.#results = [];
    try {
      for (const story of this.#stories) {
        // Closing the window stops the run, once the story in hand has cleared up.
        if (!this.rendered) return;
        await this.render();
        this.#results.push(await runStory(story));
      }
    } finally {
      this.#running = false;
      await this.render();
    }
    this.element.querySelector("textarea")?.focus();
  }

  static async #onCopy(this: SelfTestWindow): Promise<void> {
    await game.clipboard.copyPlainText(reportOf(this.#results));
    inform(say("selfTest.copied"));
  }
}
