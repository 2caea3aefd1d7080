// Two playgrounds on one table would each save their own world over the other's. So each holds a file beside the
// table's folder, which says where it is running.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { isFree } from "../free-port.ts";

export interface Holder {
  pid: number;
  /** It has none while it is starting. */
  url?: string;
}

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** The playground that holds the lock. One that was killed leaves its file, and its pid may be another program's by now. */
async function holderOf(file: string): Promise<Holder | undefined> {
  try {
    const holder = JSON.parse(readFileSync(file, "utf8")) as Holder;
    const listens = !holder.url || !(await isFree(Number(new URL(holder.url).port)));
    return isRunning(holder.pid) && listens ? holder : undefined;
  } catch {
    return undefined;
  }
}

/** Takes a table until this process ends, or gives the playground that has it. */
export async function lockTable(worldDir: string): Promise<Holder | undefined> {
  const file = `${worldDir}.lock`;
  mkdirSync(path.dirname(file), { recursive: true });
  for (;;) {
    try {
      writeFileSync(file, JSON.stringify({ pid: process.pid }), { flag: "wx" });
      process.once("exit", () => rmSync(file, { force: true }));
      return undefined;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
    const holder = await holderOf(file);
    if (holder) return holder;
    rmSync(file, { force: true });
  }
}

/** Notes in this process's lock where the table is being served. */
export function noteAddress(worldDir: string, url: string): void {
  writeFileSync(`${worldDir}.lock`, JSON.stringify({ pid: process.pid, url }));
}
