import { writeFile } from "node:fs/promises";
import path from "node:path";
import project from "../../package.json" with { type: "json" };
import manifest from "../../system.json" with { type: "json" };
import { englishText } from "../packs/english-text.ts";
import { packFolders } from "../packs/pack-folders.ts";
import { readPackSources } from "../packs/pack-sources.ts";
import { systemDir } from "../paths.ts";
import { readDocumentTypes } from "../read-document-types.ts";

export async function buildManifest(): Promise<void> {
  const english = englishText();
  const sources = await readPackSources();
  const packs = sources.map(({ name, type, hidden }) => ({
    name,
    label: english(`pack.${name}`),
    type,
    path: `packs/${name}`,
    system: manifest.id,
    ownership: { PLAYER: hidden ? "NONE" : "OBSERVER", ASSISTANT: "OWNER" },
  }));
  const built = {
    ...manifest,
    version: project.version,
    documentTypes: readDocumentTypes(),
    packs,
    packFolders: packFolders(sources, english),
  };
  await writeFile(path.join(systemDir, "system.json"), `${JSON.stringify(built, null, 2)}\n`);
}
