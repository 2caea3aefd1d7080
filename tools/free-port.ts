import { createServer } from "node:net";

export function isFree(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const probe = createServer().once("error", () => resolve(false));
    probe.listen(port, "127.0.0.1", () => probe.close(() => resolve(true)));
  });
}

/** The first loopback port, from `first` up, that can be listened on. */
export async function freePort(first: number): Promise<number> {
  const last = Math.min(first + 99, 65535);
  for (let port = first; port <= last; port++) if (await isFree(port)) return port;
  throw new Error(`No port from ${first} to ${last} is free. Choose another with --port.`);
}
