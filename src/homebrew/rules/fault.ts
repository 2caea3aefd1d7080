export { Fault } from "../../engine/validation/fault.ts";
