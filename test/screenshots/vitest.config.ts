import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/screenshots/*.shots.ts"],
    setupFiles: ["test/browser/setup.ts"],
    testTimeout: 120_000,
    env: { TIRADA_SHOTS: "1" },
  },
});
