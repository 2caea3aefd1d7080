import { shippedFlags } from "../../data/shipped-text.ts";
import { refuse } from "../../../engine/rules-error.ts";

type Pack = foundry.documents.collections.CompendiumCollection.Any;

interface Packed {
  Actor: Actor.Implementation;
  Item: Item.Implementation;
  JournalEntry: JournalEntry.Implementation;
  RollTable: RollTable.Implementation;
}

export function shippedPacks(): Pack[] {
  return game.packs.filter(({ metadata }) => metadata.packageName === "tirada");
}

async function documentsIn<Type extends keyof Packed>(
  packs: Pack[],
  type: Type,
  ruleset: string,
): Promise<Packed[Type][]> {
  const wanted = packs.filter((pack) => pack.documentName === type && pack.metadata.name.startsWith(ruleset));
  return (await Promise.all(wanted.map((pack) => pack.getDocuments()))).flat() as Packed[Type][];
}

/** The documents of one type in the system's packs: all of them, or one rule set's. */
export function shippedDocuments<Type extends keyof Packed>(type: Type, ruleset = ""): Promise<Packed[Type][]> {
  return documentsIn(shippedPacks(), type, ruleset);
}

/** A pack document by its stable id, `<game>.<name>`. It is in a pack, of any package, whose name starts with the game's. */
export async function findPackDocument<Type extends keyof Packed>(
  type: Type,
  id: string,
): Promise<Packed[Type] | undefined> {
  const [ruleset = ""] = id.split(".");
  return (await documentsIn(game.packs.contents, type, ruleset)).find((each) => shippedFlags(each).text === id);
}

/** The same, refused if it is not there. */
export async function shippedDocument<Type extends keyof Packed>(type: Type, id: string): Promise<Packed[Type]> {
  return (await findPackDocument(type, id)) ?? refuse("welcome.notInPacks", { id });
}
