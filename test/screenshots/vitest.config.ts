import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["test/screenshots/*.shots.ts"], testTimeout: 120_000, env: { TIRADA_SHOTS: "1" } },
});
