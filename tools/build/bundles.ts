import { readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { build, type BuildOptions } from "vite";
import { listFiles } from "../list-files.ts";
import { pageDir, root, rulesDir, systemDir } from "../paths.ts";
import { runTool } from "../run-tool.ts";

const CLASS_NAMES = { class: true, function: false };

async function bundle(options: BuildOptions, from = root): Promise<void> {
  await build({
    root: from,
    configFile: false,
    logLevel: "error",
    // Otherwise a linked node_modules puts its real path into the output.
    resolve: { preserveSymlinks: true },
    build: {
      target: "es2023",
      emptyOutDir: false,
      reportCompressedSize: false,
      cssMinify: false,
      ...options,
    },
  });
}

export async function buildScript(): Promise<void> {
  await rm(path.join(systemDir, "chunks"), { recursive: true, force: true });
  await bundle({
    outDir: systemDir,
    sourcemap: true,
    lib: { entry: "src/tirada.ts", formats: ["es"] },
    rolldownOptions: {
      output: {
        entryFileNames: "tirada.js",
        chunkFileNames: "chunks/[name]-[hash].js",
        // Start-up code goes in a chunk that tirada.js imports. If the lazy parts imported tirada.js itself, and a host
        // had loaded that as "tirada.js?v=1", the browser would take it for another module and run it twice.
        codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
        // Foundry stores a Roll, registers a sheet and names its hooks by the name of the class.
        keepNames: true,
        minify: { compress: { keepNames: CLASS_NAMES }, mangle: { keepNames: CLASS_NAMES }, codegen: true },
        comments: false,
      },
    },
  });
}

export async function buildRules(): Promise<void> {
  await rm(rulesDir, { recursive: true, force: true });
  const emit = ["--noEmit", "false", "--incremental", "false", "--tsBuildInfoFile", "null", "--noCheck"];
  const [typed] = await Promise.all([
    runTool("tsc", [
      "-p",
      "tsconfig.rules.json",
      ...emit,
      "--declaration",
      "--emitDeclarationOnly",
      "--outDir",
      rulesDir,
    ]),
    bundle({
      outDir: rulesDir,
      minify: false,
      lib: { entry: "src/rules.ts", formats: ["es"], fileName: () => "index.js" },
    }),
  ]);
  if (!typed) throw new Error("tsc could not write the types of tirada/rules.");
  // tsc leaves .ts in the paths of declarations, where a consumer's compiler expects .js.
  for (const name of listFiles(rulesDir, ".d.ts")) {
    const file = path.join(rulesDir, name);
    await writeFile(file, (await readFile(file, "utf8")).replace(/(["']\.\.?\/[^"']+)\.ts(["'])/g, "$1.js$2"));
  }
}

export async function buildPlayground(): Promise<void> {
  await bundle(
    {
      outDir: pageDir,
      emptyOutDir: true,
      minify: false,
      sourcemap: true,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: { output: { keepNames: true } },
    },
    path.join(root, "playground/page"),
  );
}
