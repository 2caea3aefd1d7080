import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { packDocuments } from "../packs/pack-documents.ts";
import { readPackSources } from "../packs/pack-sources.ts";
import { systemDir } from "../paths.ts";

export async function buildPacks(): Promise<void> {
  const packs = packDocuments(await readPackSources());
  const staging = await mkdtemp(path.join(tmpdir(), "tirada-packs-"));
  try {
    await rm(path.join(systemDir, "packs"), { recursive: true, force: true });
    for (const [name, documents] of packs) {
      const folder = path.join(staging, name);
      await mkdir(folder);
      for (const document of documents)
        await writeFile(path.join(folder, `${document._id}.json`), JSON.stringify(document));
      await compilePack(folder, path.join(systemDir, "packs", name));
    }
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
