export { checkStoredMove as checkMove } from "../../engine/validation/check-move.ts";
