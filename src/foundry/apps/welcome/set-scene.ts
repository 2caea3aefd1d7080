import { writeOrRefuse } from "../../write-or-refuse.ts";
import { onOpeningLevel, plainBackground } from "../../version.ts";
import { t } from "../../words.ts";
import { derivedId } from "../../../engine/derived-id.ts";
import type { Step } from "./all-or-nothing.ts";
import type { ExampleActor } from "../../../engine/game.ts";

export interface Seated extends ExampleActor {
  actor: Actor.Implementation;
}

const SQUARE = 100;

/** A bare grid. With no lights or walls, token vision would leave the players in the dark. */
const FIELD = {
  width: 20 * SQUARE,
  height: 12 * SQUARE,
  padding: 0,
  grid: { size: SQUARE },
  tokenVision: false,
};
const GROUND = "#6f6a5c";

/** The tokens that a scene lacks. Characters stand in one row, and foes face them, two squares apart. */
async function missingTokens(scene: Scene.Implementation, seated: Seated[]): Promise<TokenDocument.CreateData[]> {
  const tokens: TokenDocument.CreateData[] = [];
  const placed = { characters: 0, foes: 0 };
  for (const { actor, player, tokens: count = 1 } of seated) {
    for (let number = 1; number <= count; number++) {
      const column = placed[player ? "characters" : "foes"]++;
      if (scene.tokens.some(({ actorId }) => actorId === actor.id)) continue;
      const name = count > 1 ? `${actor.name} ${number}` : actor.name;
      const place = { x: (6 + 2 * column) * SQUARE, y: (player ? 7 : 3) * SQUARE, ...onOpeningLevel(scene) };
      const token = await actor.getTokenDocument({ name, ...place });
      tokens.push(token.toObject());
    }
  }
  return tokens;
}

/** Creates or completes an example table's scene, and gives the function that makes it the active one. */
export async function setScene(
  step: Step,
  ruleset: string,
  title: string,
  seated: Seated[],
): Promise<() => Promise<void>> {
  const _id = derivedId(`example ${ruleset} scene`);
  const name = t("welcome.scene", { ruleset: title });
  const data = { _id, name, active: false, ...FIELD, ...plainBackground(name, GROUND) };
  const scene =
    game.scenes.get(_id) ??
    (await step(
      name,
      () => Scene.implementation.create(data, { keepId: true }),
      (made) => made.delete(),
    ));
  for (const token of await missingTokens(scene, seated)) {
    await step(
      token.name ?? name,
      async () => (await scene.createEmbeddedDocuments("Token", [token]))?.[0],
      (made) => made.delete(),
    );
  }
  return async () => {
    if (!scene.active) await writeOrRefuse(scene.name, () => scene.activate());
  };
}
