import type { ActorSnapshot } from "../../../engine/actor-snapshot.ts";
import { findActor } from "../../../foundry/data/find-actor.ts";
import { shippedFlags } from "../../../foundry/data/shipped-text.ts";
import { shownName } from "../../../foundry/data/shown-name.ts";
import { byName, listed, t } from "../../../foundry/words.ts";
import { names, type Bond } from "../rules/bonds.ts";

export interface BondView extends Bond {
  /** Whom the bond could name. The first choice leaves that to its text. */
  choices: { value: string; label: string }[];
  chosen: string;
}

interface Candidate {
  uuid: string;
  name: string;
  shippedId: string;
  /** The name that the viewer knows them by. */
  shown: string;
}

function candidatesFor({ uuid }: ActorSnapshot): Candidate[] {
  const alphabetical = byName();
  return game.actors
    .filter((actor) => actor.type === "character" && actor.uuid !== uuid && (actor.visible || actor.hasPlayerOwner))
    .map((actor) => ({
      uuid: actor.uuid,
      name: actor.name,
      shippedId: shippedFlags(actor).text ?? "",
      shown: shownName(actor),
    }))
    .sort((a, b) => alphabetical({ name: a.shown }, { name: b.shown }));
}

/** Someone who is hidden from the viewer, still in a compendium, or deleted. */
function absentName(id: string): string {
  const actor = findActor(id);
  return actor ? shownName(actor) : t(`${id}.name`) || t("sheet.gone");
}

function bondView(bond: Bond, candidates: Candidate[]): BondView {
  const named = candidates.filter((other) => names(bond, other));
  const found = bond.with ? "" : listed(named.map(({ shown }) => shown));
  const choices = [
    { value: "", label: found ? t("sheet.namesFound", { names: found }) : t("sheet.namesInText") },
    ...candidates.map(({ uuid, shown }) => ({ value: uuid, label: shown })),
  ];
  if (bond.with && !named.length) choices.push({ value: bond.with, label: absentName(bond.with) });
  return { ...bond, choices, chosen: bond.with && (named[0]?.uuid ?? bond.with) };
}

export function bondsView(snapshot: ActorSnapshot): BondView[] {
  const candidates = candidatesFor(snapshot);
  return snapshot.system.bonds.map((bond) => bondView(bond, candidates));
}
