import { build } from "../build/build.ts";
import { installBrowser } from "../install-browser.ts";
import { runTool } from "../run-tool.ts";

const cache = "node_modules/.cache";
const projects = ["tsconfig.json", "tsconfig.rules.json", "tsconfig.playground.json", "tsconfig.tools.json"];
const checks: Parameters<typeof runTool>[] = [
  ["eslint", ["--cache", "--cache-location", `${cache}/eslint/`, "--max-warnings", "0", "."]],
  ["prettier", ["--cache", "--check", "--log-level", "warn", "."]],
  ...projects.map((project): Parameters<typeof runTool> => ["native tsc", ["-p", project, "--singleThreaded"]]),
];
const failed: string[] = [];

async function runChecks(): Promise<void> {
  for (let check = checks.shift(); check; check = checks.shift()) {
    const [tool, args] = check;
    const name = tool === "native tsc" ? `tsc -p ${args[1]}` : tool;
    const passed = await runTool(tool, args);
    console.log(`${passed ? "ok    " : "FAILED"} ${name}`);
    if (!passed) failed.push(name);
  }
}

// The native compiler is a Go program, and spends less time when it collects its garbage less often.
process.env.GOGC ??= "200";
await installBrowser();
await Promise.all([runChecks(), runChecks()]);
if (failed.length > 0) throw new Error(`No test was run, because these checks failed: ${failed.join(", ")}.`);
await build();
console.log("ok     build");
if (!(await runTool("vitest", ["run", "--tags-filter=!release", ...process.argv.slice(2)]))) process.exitCode = 1;
console.log('"npm run test:release" runs the tests tagged "release", which were skipped here, and Foundry v13.');
