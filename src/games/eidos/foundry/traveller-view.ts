import { itemSnapshotOf, snapshotOf } from "../../../foundry/data/snapshot-of.ts";
import { enteredRows } from "./entered-rows.ts";
import { reasonOf } from "../../../foundry/notify.ts";
import { byName, inWords, t } from "../../../foundry/words.ts";
import { signed } from "../../../engine/text.ts";
import { waysIn } from "../rules/accidents.ts";
import { HARMS } from "../rules/damage-rows.ts";
import { eidos, EIDOS, isCliffs, isSea, SPECIES } from "../rules/eidos.ts";
import { effectsInWords, outlookOf } from "../rules/explain.ts";
import { prepareTravel } from "../rules/travel-start.ts";
import { conveyanceOf, conveyancesFor, isInLar, situationOf } from "../rules/traveller.ts";
import { isImmobile, woundsOf } from "../rules/wounds.ts";
import { resourceLabel } from "../../../engine/labels.ts";
import { RulesError } from "../../../engine/rules-error.ts";
import type { ActorSnapshot } from "../../../engine/actor-snapshot.ts";
import { actorView, itemRow, repairLabel } from "../../../foundry/sheets/actor-view.ts";
import { itemsInOrder } from "../../../foundry/sheets/item-order.ts";
import { animalName, fittingWay, knownAnimals } from "./traveller-edits.ts";

/** Beyond this, only the number grows. */
const MOST_BOXES = 24;

/** The suggestions for a field that takes a kind of animal. */
export function animalChoices(holder: Actor.Implementation | null): { name: string }[] {
  return knownAnimals(holder)
    .map((id) => ({ name: animalName(id) }))
    .sort(byName());
}

function outlookView(snapshot: ActorSnapshot): object {
  const { format } = new Intl.NumberFormat(game.i18n.lang, { style: "percent" });
  try {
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
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    return { refusal: inWords(reasonOf(error)) };
  }
}

function woundsView({ system }: ActorSnapshot): object[] {
  return eidos.resources.map(({ id, boxes }) => {
    const value = system.resources[id]?.value ?? 0;
    const length = Math.min(MOST_BOXES, Math.max(boxes, value));
    return {
      id,
      value,
      label: inWords(resourceLabel(eidos.id, id)),
      boxes: Array.from({ length }, (_, at) => ({
        number: at + 1,
        filled: at < value,
        sets: at + 1 === value ? at : at + 1,
      })),
    };
  });
}

async function conveyanceRow(item: Item.Implementation, index: number, inUse?: string): Promise<object> {
  const { kind, animal, flies, condition = "sound" } = itemSnapshotOf(item).system;
  const tags = [t(`traveller.kind.${kind}`), animal && animalName(animal), flies && t("traveller.flies")];
  return {
    ...(await itemRow(item, index)),
    tags: [...tags, item.id === inUse && t("traveller.inUse")].filter(Boolean).join(" · "),
    trouble: condition !== "sound" && t(`sheet.condition.${condition}`),
    gone: condition === "lost",
    repair: repairLabel(condition),
  };
}

export async function travellerView(actor: Actor.Implementation): Promise<object> {
  const snapshot = snapshotOf(actor);
  const { eido, travel: way } = situationOf(snapshot);
  const fitting = fittingWay(snapshot, way, eido);
  const inUse = conveyanceOf(snapshot)?.id;
  const rows = itemsInOrder(actor, "conveyance").map((item, index) => conveyanceRow(item, index, inUse));
  return {
    ...(await actorView(actor, snapshot, eidos)),
    gm: game.user.isGM,
    species: SPECIES.map((id) => ({ id, name: t(`travel.species.${id}`) })).sort(byName()),
    places: EIDOS.map((id) => ({ id, name: t(`travel.place.${id}`) })),
    ways: waysIn(eido).map((id) => ({ id, name: t(`travel.way.${id}`) })),
    way,
    mend: fitting !== way && { from: t(`travel.way.${way}`), to: t(`travel.way.${fitting}`) },
    cliffs: isCliffs(eido),
    land: !isSea(eido),
    inLar: isInLar(snapshot),
    rides: conveyancesFor(snapshot, way)
      .map(({ id, name }) => ({ id, name: inWords(name) }))
      .sort(byName()),
    inUse,
    outlook: outlookView(snapshot),
    wounds: woundsView(snapshot),
    immobile: isImmobile(woundsOf(snapshot)),
    conveyances: await Promise.all(rows),
    animals: snapshot.system.animals?.map((each) => ({ ...each, name: animalName(each.kind) })).sort(byName()),
    animalChoices: animalChoices(actor),
    listId: `animals-${actor.uuid}`,
  };
}
