import { writeOrRefuse } from "../../write-or-refuse.ts";
import { reasonOf } from "../../notify.ts";
import { refuse } from "../../../engine/rules-error.ts";

/** Makes one write, and notes how to take it back. `name` is what the user is told about if either fails. */
export type Step = <T>(
  name: string,
  write: () => Promise<T | undefined>,
  takeBack: (result: T) => Promise<unknown>,
) => Promise<T>;

/** Foundry has no transactions. If `work` fails, its steps are taken back, newest first, and the cause is thrown. */
export async function allOrNothing(work: (step: Step) => Promise<void>): Promise<void> {
  const done: { name: string; takeBack(): Promise<unknown> }[] = [];
  try {
    await work(async (name, write, takeBack) => {
      const result = await writeOrRefuse(name, write);
      done.unshift({ name, takeBack: () => takeBack(result) });
      return result;
    });
  } catch (error) {
    const left = new Set<string>();
    for (const { name, takeBack } of done) await writeOrRefuse(name, takeBack).catch(() => left.add(name));
    const cause = reasonOf(error);
    if (left.size) refuse("welcome.leftOver", { cause, names: { list: [...left] } });
    refuse("welcome.failed", { cause });
  }
}
