import path from "node:path";
import { build, normalizePath, type Plugin } from "vite";
import { listFiles } from "../list-files.ts";
import { root, systemDir } from "../paths.ts";

const entry = path.join(root, "styles/tirada.css");

/** Adds each game's and feature's stylesheets after the core's, so that tirada.css does not have to name them. */
const importFolders: Plugin = {
  name: "import-style-folders",
  enforce: "pre",
  transform(css, id) {
    if (id !== normalizePath(entry)) return null;
    const inFolders = listFiles(path.dirname(entry), ".css").filter((file) => file.includes("/"));
    return css + inFolders.map((file) => `@import "./${file}";\n`).join("");
  },
};

export async function buildStyles(): Promise<void> {
  await build({
    root,
    configFile: false,
    logLevel: "error",
    resolve: { preserveSymlinks: true },
    plugins: [importFolders],
    build: {
      outDir: systemDir,
      emptyOutDir: false,
      reportCompressedSize: false,
      cssMinify: true,
      // With an older target, the minifier rewrites nesting and light-dark() for browsers that Foundry does not run on.
      cssTarget: ["chrome123", "firefox120", "safari17.5"],
      // Inlined images work wherever Foundry is mounted, behind a route prefix too.
      assetsInlineLimit: () => true,
      rolldownOptions: { input: entry, output: { assetFileNames: "[name][extname]" } },
    },
  });
}
