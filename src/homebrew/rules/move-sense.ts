export { placedEffects } from "../../engine/validation/placed-outcomes.ts";
