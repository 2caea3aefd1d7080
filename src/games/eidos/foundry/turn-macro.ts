import { placeMacro } from "../../../foundry/apps/hotbar.ts";
import { t } from "../../../foundry/words.ts";

/** The type of the drag data of a traveller's "Take a turn". */
export const TURN = "tirada.turn";

export function addTurnToHotbar({ uuid, name, img }: Actor.Implementation, slot?: number): Promise<void> {
  const command = `await game.system.api.rollItem(${JSON.stringify(uuid)});`;
  return placeMacro(t("traveller.turnOf", { name }), img, command, slot);
}
