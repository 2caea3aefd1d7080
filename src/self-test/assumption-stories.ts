import { agreesWithServer } from "../foundry/referee/agrees-with-server.ts";
import { writeOrRefuse } from "../foundry/write-or-refuse.ts";
import { t } from "../foundry/words.ts";
import { MARK } from "../foundry/stories/stage.ts";
import { PROBES } from "./probes.ts";
import type { Play, Story } from "./story.ts";

/** The referee relies on the server to say who wrote last, and on this tab's copy of the world being current. */
const server: Play = async (_stage, assert) => {
  const data = { content: "Tirada", whisper: [game.user.id], flags: MARK as object };
  const message = await writeOrRefuse(data.content, () => ChatMessage.implementation.create(data));
  const forged: object = { flavor: "Tirada", "_stats.lastModifiedBy": foundry.utils.randomID() };
  await message.update(forged);
  assert.deepEqual(message._stats.lastModifiedBy, game.user.id, "the last writer");
  assert.isOk(await agreesWithServer(), "this tab's copy of the world");
};

export function assumptionStories(): Story[] {
  return [
    { title: t("selfTest.server"), play: server },
    {
      title: t("selfTest.probes"),
      async play(stage) {
        // Several probes provoke an error, to see what Foundry does with it.
        stage.expectsErrors = true;
        for (const [name, probe] of Object.entries(PROBES)) {
          const answer = await probe(stage).then(
            (holds) => (holds ? "as assumed" : "DIFFERS"),
            (error: unknown) => `DIFFERS (${String(error)})`,
          );
          stage.notes.push(`${name}: ${answer}`);
        }
      },
    },
  ];
}
