import type { Assert } from "./story.ts";

/** The part of Quench (Ethaks/FVTT-Quench) that the self-test uses. It brings Mocha and Chai with it. */

export interface BatchContext {
  describe(title: string, define: (this: { timeout(ms: number): unknown }) => void): unknown;
  it(title: string, run: (this: { skip(): never }) => Promise<void>): unknown;
  afterEach(run: () => Promise<void>): unknown;
  assert: Assert;
}

export interface Quench {
  registerBatch(key: string, define: (context: BatchContext) => void, options: { displayName: string }): void;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "tirada.selfTest": () => void;
      quenchReady: (quench: Quench) => void;
    }
  }
}
