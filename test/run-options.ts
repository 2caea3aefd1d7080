/** What the environment asks of this run of the tests. */

const { TIRADA_FOUNDRY = "14" } = process.env;
if (!["13", "14"].includes(TIRADA_FOUNDRY)) throw new Error(`TIRADA_FOUNDRY is 13 or 14, not "${TIRADA_FOUNDRY}".`);

/** The Foundry that a table stands in for, unless its test names one. */
export const FOUNDRY = Number(TIRADA_FOUNDRY) as 13 | 14;

/** Such a warning fails a test as an error does, since a later Foundry turns it into one. */
export const isDeprecation = (warning: string) => /deprecated/i.test(warning);

/** Whether tests keep screenshots, in `test-results/`. */
export const SHOTS = Boolean(process.env.TIRADA_SHOTS);
