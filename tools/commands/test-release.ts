import { build } from "../build/build.ts";
import { installBrowser } from "../install-browser.ts";
import { runTool } from "../run-tool.ts";

const atTables = ["browser", "playground", "system"].map((name) => `--project=${name}`);
/** What `npm test` leaves out. */
const runs = [
  { name: "the tests at a table, as Foundry v13", foundry: "13", args: [...atTables, "--tags-filter=!release"] },
  { name: 'the tests tagged "release"', foundry: "14", args: ["--tags-filter=release"] },
];

await installBrowser();
await build();
console.log("ok     build");
const results: string[] = [];
for (const { name, foundry, args } of runs) {
  console.log(`Running ${name}...`);
  process.env.TIRADA_FOUNDRY = foundry;
  const passed = await runTool("vitest", ["run", ...args, ...process.argv.slice(2)]);
  results.push(`${passed ? "ok    " : "FAILED"} ${name}`);
  if (!passed) process.exitCode = 1;
}
console.log(results.join("\n"));
