import type { ActorSnapshot } from "../../../engine/actor-snapshot.ts";
import { RulesError } from "../../../engine/rules-error.ts";
import { signed } from "../../../engine/text.ts";
import { snapshotOf } from "../../../foundry/data/snapshot-of.ts";
import { reasonOf } from "../../../foundry/notify.ts";
import { inWords, t } from "../../../foundry/words.ts";
import { HARMS } from "../rules/damage-rows.ts";
import { effectsInWords, outlookOf } from "../rules/explain.ts";
import { prepareTravel } from "../rules/travel-start.ts";
import { enteredRows } from "./entered-rows.ts";
import { mendView, type MendView } from "./traveller-view.ts";

interface Outlook {
  losesMount: string | false;
  reasons: string[];
  effects: string[];
  damage:
    false | { table: string; modifier: string; odds: { id: string; label: string; text: string; percent: number }[] };
}

interface NoOutlook {
  refusal: string;
  mend: MendView | undefined;
}

function outlookFor(snapshot: ActorSnapshot): Outlook {
  const { format } = new Intl.NumberFormat(game.i18n.lang, { style: "percent" });
  const start = prepareTravel("accident", snapshot, enteredRows());
  const { losesControl, reasons, accident, odds } = outlookOf(start);
  const { damageModifier } = accident;
  return {
    losesMount: losesControl !== undefined && t("traveller.losesMount", { chance: format(losesControl) }),
    reasons: reasons.map(inWords),
    effects: effectsInWords(accident).map(inWords),
    damage: damageModifier !== null && {
      table: t(start.house ? "travel.houseDamage" : "travel.damage"),
      modifier: signed(damageModifier),
      odds: HARMS.flatMap((id) => {
        const chance = odds[id];
        return chance ? { id, label: t(`travel.harm.${id}`), text: format(chance), percent: 100 * chance } : [];
      }),
    },
  };
}

/** What an accident would do to a traveller just now, or why they cannot have one. */
export function outlookView(actor: Actor.Implementation): Outlook | NoOutlook {
  const snapshot = snapshotOf(actor);
  try {
    return outlookFor(snapshot);
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    return { refusal: inWords(reasonOf(error)), mend: mendView(snapshot) };
  }
}
