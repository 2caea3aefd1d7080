import { findActor } from "../data/find-actor.ts";
import { inWords, signed, t } from "../words.ts";
import type { Entry } from "../../engine/card/card.ts";
import type { Change } from "../../engine/change.ts";
import { describeKind } from "../../engine/effect-kinds.ts";
import { attributeLabel, resourceLabel, stateLabel } from "../../engine/labels.ts";
import { findOpKind } from "../../engine/op-kinds.ts";

function describeChange(change: Change, actor: Actor.Implementation | undefined, ruleset: string | undefined): string {
  if ("state" in change) return t(change.on ? "change.gained" : "change.cleared", { what: stateLabel(change.state) });
  if ("carried" in change) return change.on ? t("change.carried", { what: change.carried.source }) : "";
  const item = actor?.items.get(change.item ?? "")?.name ?? t("change.item");
  if (change.path.startsWith("marks.")) return "";
  if ("now" in change) return t(`change.set.${change.path}-${String(change.now)}`, { item });
  const [group, id = ""] = change.path.split(".");
  const label = change.item ? item : group === "attributes" ? attributeLabel(ruleset, id) : resourceLabel(ruleset, id);
  const difference = `${inWords(label)} ${signed(change.by)}`;
  // What a monster has left is for those who can see its sheet.
  return actor?.testUserPermission(game.user, "OBSERVER")
    ? t("change.now", { difference, value: change.to })
    : difference;
}

/** What an effect really changed, in the viewer's words. Empty if it is not worth a line. */
export function describeEntry({ actor, op, changes, armour, clock }: Entry, ruleset: string | undefined): string {
  const own = op.type === "custom" && findOpKind(op.name)?.describe?.(op.data);
  if (own) return inWords(own);
  const [tick] = changes;
  if (clock && tick && "by" in tick) {
    return t("change.now", { difference: `${inWords(clock.name)} ${signed(tick.by)}`, value: tick.to });
  }
  const document = findActor(actor);
  const said = changes.map((change) => describeChange(change, document, ruleset));
  // Clearing a state that has stacked is one change for each level.
  const parts = (op.type === "clear" ? [...new Set(said)] : said).filter(Boolean);
  const words = op.type === "module" && describeKind(op.kind, op.data);
  if (words) parts.unshift(words);
  if (op.type === "damage" && !changes.length) parts.push(t("change.unharmed"));
  if (armour) parts.push(t("change.armour", { armour }));
  if (op.type === "damage" && changes.some((change) => "to" in change && change.to === 0)) parts.push(t("change.out"));
  const resets = op.type === "resource" && (op.set !== undefined || op.share === 1);
  const expectedChange = op.type !== "use" && op.type !== "mark" && !resets;
  return parts.join(" · ") || (expectedChange ? t("change.none") : "");
}
