import type { ActorSnapshot } from "../../../engine/actor-snapshot.ts";
import { resourceLabel } from "../../../engine/labels.ts";
import { itemSnapshotOf, snapshotOf } from "../../../foundry/data/snapshot-of.ts";
import { conditionChoices, itemRow, repairLabel, type ItemRow } from "../../../foundry/sheets/actor-view.ts";
import { itemsInOrder } from "../../../foundry/sheets/item-order.ts";
import { byName, inWords, t } from "../../../foundry/words.ts";
import { eidos, EIDOS, isCliffs, isSea, SPECIES, type Way } from "../rules/eidos.ts";
import { conveyanceOf, conveyancesFor, fittingWay, isInLar, situationOf, waysFor } from "../rules/traveller.ts";
import { isImmobile, woundsOf } from "../rules/wounds.ts";
import { animalChoices, animalName } from "./animals.ts";

type Traveller = Actor.Implementation;

/** Beyond this, only the number grows. */
const MOST_BOXES = 24;

interface Named {
  id: string;
  name: string;
}

/** The names of a way of travel that cannot happen where the traveller is, and of the one to change it to. */
export interface MendView {
  from: string;
  to: string;
}

interface JourneyView {
  places: Named[];
  ways: Named[];
  way: Way;
  mend: MendView | undefined;
  /** The mounts and vehicles that suit the way of travel. */
  rides: Named[];
  inUse: string | undefined;
  cliffs: boolean;
  land: boolean;
  inLar: boolean;
}

interface WoundsView {
  wounds: { id: string; label: string; value: number; boxes: { number: number; filled: boolean; sets: number }[] }[];
  immobile: boolean;
}

interface ConveyanceRow extends ItemRow {
  tags: string;
  trouble: string | false;
  gone: boolean;
  repair: string | false;
}

interface AnimalsView {
  animals: { kind: string; name: string; modifier: number }[];
  animalChoices: { name: string }[];
  listId: string;
}

export function mastheadView(): { gm: boolean; species: Named[] } {
  return { gm: game.user.isGM, species: SPECIES.map((id) => ({ id, name: t(`travel.species.${id}`) })).sort(byName()) };
}

export function mendView(snapshot: ActorSnapshot): MendView | undefined {
  const { eido, travel } = situationOf(snapshot);
  const fitting = fittingWay(snapshot, travel, eido);
  return fitting === travel ? undefined : { from: t(`travel.way.${travel}`), to: t(`travel.way.${fitting}`) };
}

export function journeyView(actor: Traveller): JourneyView {
  const snapshot = snapshotOf(actor);
  const { eido, travel: way } = situationOf(snapshot);
  return {
    places: EIDOS.map((id) => ({ id, name: t(`travel.place.${id}`) })),
    ways: waysFor(snapshot, eido).map((id) => ({ id, name: t(`travel.way.${id}`) })),
    way,
    mend: mendView(snapshot),
    rides: conveyancesFor(snapshot, way, eido)
      .map(({ id, name }) => ({ id, name: inWords(name) }))
      .sort(byName()),
    inUse: conveyanceOf(snapshot)?.id,
    cliffs: isCliffs(eido),
    land: !isSea(eido),
    inLar: isInLar(snapshot),
  };
}

export function woundsView(actor: Traveller): WoundsView {
  const snapshot = snapshotOf(actor);
  const wounds = eidos.resources.map(({ id, boxes: usual }) => {
    const value = snapshot.system.resources[id]?.value ?? 0;
    const boxes = Array.from({ length: Math.min(MOST_BOXES, Math.max(usual, value)) }, (_, at) => ({
      number: at + 1,
      filled: at < value,
      sets: at + 1 === value ? at : at + 1,
    }));
    return { id, value, boxes, label: inWords(resourceLabel(eidos.id, id)) };
  });
  return { wounds, immobile: isImmobile(woundsOf(snapshot)) };
}

async function conveyanceRow(item: Item.Implementation, index: number, inUse?: string): Promise<ConveyanceRow> {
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

export async function conveyancesView(
  actor: Traveller,
): Promise<{ conveyances: ConveyanceRow[]; conditions: Record<string, string> }> {
  const inUse = conveyanceOf(snapshotOf(actor))?.id;
  const rows = itemsInOrder(actor, "conveyance").map((item, index) => conveyanceRow(item, index, inUse));
  return { conveyances: await Promise.all(rows), conditions: conditionChoices() };
}

export function animalsView(actor: Traveller): AnimalsView {
  const { animals = [] } = snapshotOf(actor).system;
  return {
    animals: animals.map((each) => ({ ...each, name: animalName(each.kind) })).sort(byName()),
    animalChoices: animalChoices(actor),
    listId: `animals-${actor.uuid}`,
  };
}
