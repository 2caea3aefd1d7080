import { reasonOf } from "./notify.ts";
import { refuse } from "../engine/rules-error.ts";

/** Makes a write, and turns each way that Foundry has of refusing one into a reason. */
export async function writeOrRefuse<T>(name: string, write: () => Promise<T | undefined>): Promise<T> {
  const result = await write().catch((error: unknown) => refuse("refusal.write", { name, cause: reasonOf(error) }));
  return !result || (Array.isArray(result) && !result.length) ? refuse("refusal.cancelled", { name }) : result;
}
