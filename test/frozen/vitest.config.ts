import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["test/frozen/*.make.ts"], setupFiles: ["test/browser/setup.ts"], testTimeout: 240_000 },
});
