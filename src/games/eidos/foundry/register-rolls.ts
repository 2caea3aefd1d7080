import { registerFeature } from "../../../engine/feature.ts";
import { actorOf } from "../../../foundry/roll/roller.ts";
import { resolveAccident } from "../rules/accidents.ts";
import { callAccident, takeTurn, turnRollables } from "./take-turn.ts";
import { addTurnToHotbar, TURN } from "./turn-macro.ts";

registerFeature({
  id: "eidos",
  rollables: turnRollables,
  hotbarDrops: { [TURN]: ({ uuid = "" }, slot) => addTurnToHotbar(actorOf(uuid), slot) },
  api: { resolveAccident, takeTurn, callAccident },
});
