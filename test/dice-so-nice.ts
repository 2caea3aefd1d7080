import { fileURLToPath } from "node:url";

/** A stand-in for Dice So Nice, to give to `openTable` among its `modules`. */
export const diceSoNice = fileURLToPath(new URL("browser/dice-so-nice-module", import.meta.url));
