import { nameOf, type Named } from "../data/shipped-text.ts";
import { listFeatures } from "../../engine/feature.ts";
import { inWords, t } from "../words.ts";
import { shippedPacks } from "./welcome/shipped-documents.ts";

type Pack = foundry.documents.collections.CompendiumCollection.Any;
type Entry = Pack["index"]["contents"][number];

declare module "../../engine/feature.ts" {
  interface Feature {
    /** The name to list for a document in the system's packs, where its shipped name is not enough. */
    packEntryName?(entry: Named, documentName: string): string | undefined;
  }
}

const FIELD = "flags.tirada";
const TYPES = ["Actor", "Item", "JournalEntry", "RollTable"] as const;

/** Says whether the name changed. */
function translateEntry(pack: Pack, entry: Entry): boolean {
  const before = entry.name;
  const names = listFeatures().map((feature) => feature.packEntryName?.(entry, pack.documentName));
  entry.name = names.find(Boolean) ?? inWords(nameOf(entry));
  return entry.name !== before;
}

/** Translates the index itself, since Foundry sorts and searches that. Says whether any name changed. */
export async function translateIndex(pack: Pack): Promise<boolean> {
  const index = await pack.getIndex({ fields: [FIELD] as never[] });
  const changed = index.filter((entry) => translateEntry(pack, entry)).length > 0;
  if (changed) pack.initializeTree();
  return changed;
}

/** Foundry indexes each document that it loads under its stored name, and calls no hook. An open list would lose it. */
function keepTranslated(pack: Pack): void {
  const indexDocument = pack.indexDocument.bind(pack);
  pack.indexDocument = (document): void => {
    indexDocument(document);
    const entry = pack.index.get(document.id ?? "");
    if (entry) translateEntry(pack, entry);
  };
}

/** Folders are stored under the manifest's English names. Each is renamed in memory, unless a GM has renamed it. */
function translateFolders(): void {
  const declared = [...game.system.packFolders];
  for (const { folder, metadata } of shippedPacks()) {
    const home = declared.find(({ packs }) => [...packs].includes(metadata.name));
    const name = t(`${metadata.name.split("-")[0]}.name`);
    if (name && folder && folder._source.name === home?.name) folder.name = name;
  }
}

/** Names the shipped packs, their folders and their entries in the viewer's language. */
export function registerPackNames(): void {
  for (const type of TYPES) CONFIG[type].compendiumIndexFields.push(FIELD);

  Hooks.once("setup", () => {
    translateFolders();
    for (const pack of shippedPacks()) {
      pack.metadata.label = t(`pack.${pack.metadata.name}`) || pack.metadata.label;
      keepTranslated(pack);
      if (pack.visible) void translateIndex(pack);
    }
  });
  Hooks.on("updateFolder", translateFolders);

  // Foundry puts the stored names back whenever it indexes a pack again.
  Hooks.on("renderCompendium", (list) => {
    const collection = game.packs.find((pack) => pack === Reflect.get(list, "collection"));
    if (!collection || !TYPES.some((type) => type === collection.documentName)) return;
    void translateIndex(collection).then((changed) => (changed ? list.render() : undefined));
  });
}
