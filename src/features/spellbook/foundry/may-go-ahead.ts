import { say, type Text } from "../../../engine/text.ts";
import { confirm } from "../../../foundry/confirm.ts";
import { warn } from "../../../foundry/notify.ts";
import { t } from "../../../foundry/words.ts";

/** Whether to go ahead. Given an objection, a player is told it and stopped, and a GM is asked. */
export async function mayGoAhead(objection: Text | undefined): Promise<boolean> {
  if (!objection) return true;
  if (game.user.isGM) return confirm(t("card.allow"), say("spellbook.askAllow", { objection }));
  warn(say("spellbook.onlyGM", { objection }));
  return false;
}
