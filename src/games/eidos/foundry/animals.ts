import { wordsOf } from "../../../engine/plain-words.ts";
import { refuse } from "../../../engine/rules-error.ts";
import { snapshotOf } from "../../../foundry/data/snapshot-of.ts";
import { editList } from "../../../foundry/sheets/shown-values.ts";
import { byName, inWords } from "../../../foundry/words.ts";
import { ANIMALS } from "../rules/eidos.ts";
import { animalLabel } from "../rules/traveller.ts";

type Traveller = Actor.Implementation;

export function animalName(animal: string): string {
  return inWords(animalLabel(animal));
}

/** The kinds of animal that have a name already: the shipped ones, and those on a traveller's sheet. */
function knownAnimals(holder: Traveller | null): string[] {
  const snapshot = holder && snapshotOf(holder);
  const own = snapshot?.system.animals?.map(({ kind }) => kind) ?? [];
  const held = snapshot?.items.flatMap(({ system }) => system.animal || []) ?? [];
  return [...new Set([...ANIMALS, ...own, ...held])];
}

/** The suggestions for a field that takes a kind of animal. */
export function animalChoices(holder: Traveller | null): { name: string }[] {
  return knownAnimals(holder)
    .map((id) => ({ name: animalName(id) }))
    .sort(byName());
}

/** What to store for a typed animal: the id of a known one, so that it reads in every language, or else the text. */
export function readAnimal(text: string, holder: Traveller | null): string {
  const typed = (id: string): boolean => [id, animalName(id)].some((each) => wordsOf(each) === wordsOf(text));
  return (wordsOf(text).trim() && knownAnimals(holder).find(typed)) || text;
}

/** Changes the modifier for a kind of animal or, with none, takes it off the list. */
export function setAnimal(actor: Traveller, kind: string, modifier?: number): Promise<unknown> {
  return editList<{ kind: string; modifier: number }>(actor, "system.animals", (stored) => {
    const others = stored.filter((each) => each.kind !== kind);
    return modifier === undefined ? others : [...others, { kind, modifier }];
  });
}

export function addAnimal(actor: Traveller, text: string, modifier: number): Promise<unknown> {
  return editList<{ kind: string; modifier: number }>(actor, "system.animals", (stored) => {
    const kind = readAnimal(text, actor);
    const listed = snapshotOf(actor).system.animals?.some((each) => each.kind === kind);
    return listed ? refuse("traveller.listed", { animal: animalLabel(kind) }) : [...stored, { kind, modifier }];
  });
}
