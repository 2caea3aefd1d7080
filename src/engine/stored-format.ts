/** The version of everything that this release stores. `src/foundry/data/migrations/steps.ts` leads up to it. */
export const FORMAT = 2;
