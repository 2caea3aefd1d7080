import { defineConfig } from "vitest/config";

const timeouts = { browser: 120_000, playground: 60_000, system: 30_000, package: 120_000, rules: 30_000 };
/** These give every client a tab or a realm of its own, so their files can share a process and what it has loaded. */
const sharing = ["browser", "playground", "system"];

export default defineConfig({
  test: {
    // A test at a table spends part of its time waiting, so two cores carry more than two.
    maxWorkers: 3,
    projects: Object.entries(timeouts).map(([name, timeout]) => ({
      test: {
        name,
        include: [`test/${name}/**/*.test.ts`],
        tags: [{ name: "release", description: "A repeat or a long run, which `npm run test:release` makes." }],
        testTimeout: timeout,
        hookTimeout: timeout,
        expect: { poll: { timeout: 15_000 } },
        isolate: !sharing.includes(name),
        setupFiles: ["browser", "playground"].includes(name) ? ["test/browser/setup.ts"] : [],
      },
    })),
  },
});
