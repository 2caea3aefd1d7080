import { shippedFlags } from "../../data/shipped-text.ts";
import { refuse } from "../../../engine/rules-error.ts";

interface Packed {
  Actor: Actor.Implementation;
  Item: Item.Implementation;
  JournalEntry: JournalEntry.Implementation;
  RollTable: RollTable.Implementation;
}

export function shippedPacks(): foundry.documents.collections.CompendiumCollection.Any[] {
  return game.packs.filter(({ metadata }) => metadata.packageName === "tirada");
}

/** The documents of one type in the system's packs: all of them, or one rule set's. */
export async function shippedDocuments<Type extends keyof Packed>(type: Type, ruleset = ""): Promise<Packed[Type][]> {
  const packs = shippedPacks().filter((pack) => pack.documentName === type && pack.metadata.name.startsWith(ruleset));
  return (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat() as Packed[Type][];
}

/** A pack document by its stable id, such as `dungeon.ogre`. */
export async function shippedDocument<Type extends keyof Packed>(type: Type, id: string): Promise<Packed[Type]> {
  const documents = await shippedDocuments(type, id.split(".")[0]);
  return documents.find((each) => shippedFlags(each).text === id) ?? refuse("welcome.notInPacks", { id });
}
