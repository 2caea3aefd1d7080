import { readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { listFiles } from "./list-files.ts";
import { root } from "./paths.ts";

const documentTypes = z.record(z.string(), z.record(z.string(), z.record(z.string(), z.unknown())));
export type DocumentTypes = z.infer<typeof documentTypes>;

/**
 * The manifest's `documentTypes`: those in system.json, then those in each feature's and each game's
 * `document-types.json`. They are JSON because the data models themselves cannot be loaded outside Foundry.
 */
export function readDocumentTypes(project = root): DocumentTypes {
  const read = (file: string): unknown => JSON.parse(readFileSync(path.join(project, file), "utf8"));
  const all = z.object({ documentTypes }).parse(read("system.json")).documentTypes;
  for (const folder of ["src/features", "src/games"]) {
    for (const name of listFiles(path.join(project, folder), "document-types.json")) {
      const file = `${folder}/${name}`;
      const parsed = documentTypes.safeParse(read(file));
      if (!parsed.success) throw new Error(`${file}:\n${z.prettifyError(parsed.error)}`);
      for (const [document, types] of Object.entries(parsed.data)) {
        const taken = Object.keys(types).find((type) => all[document]?.[type]);
        if (taken) throw new Error(`${file} declares the ${document} type "${taken}", which exists already.`);
        all[document] = { ...all[document], ...types };
      }
    }
  }
  return all;
}
