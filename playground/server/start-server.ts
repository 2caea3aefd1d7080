import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer, type WebSocket } from "ws";
import { SOCKET_PATH, USERS_PATH, type Generation } from "../protocol";
import { readPackages, type Packages } from "./packages";
import { seedWorld, type TableChoice, type UserChoice } from "./seed";
import { readServed } from "./static-files";
import { controlsOf, World, type Controls } from "./world";
import { clearDrafts, readWorld } from "./world-file";

export interface ServerOptions {
  systemDir: string;
  pageDir: string;
  /** Where the world is kept. Without it, the world lives in memory. */
  worldDir?: string;
  /** The version of Foundry to stand in for. */
  foundry?: Generation;
  /** A free one if left out. */
  port?: number;
  /** `table` and `users` seed a new world, and leave a saved one alone. */
  table?: TableChoice;
  users?: UserChoice[];
  /** Where named tables are read from, if not `playground/tables`. */
  tablesDir?: string;
  /** What `readPackages` gave for `systemDir` and `modules`, for a caller that starts many servers. */
  packages?: Packages;
  /** Folders that each hold a module.json. */
  modules?: string[];
}

export interface Server extends Controls {
  url: string;
  close(): Promise<void>;
}

/** Another site's page must not reach the world, whether directly or through a name that resolves to loopback. */
function isOwnOrigin({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const isOwnHost = host === `127.0.0.1:${socket.localPort}` || host === `localhost:${socket.localPort}`;
  return isOwnHost && (origin === undefined || origin === `http://${host}`);
}

function join(world: World, socket: WebSocket, request: IncomingMessage): void {
  socket.on("error", () => socket.terminate());
  const user = new URLSearchParams(request.url?.split("?")[1]).get("user") ?? "";
  if (!world.users.some(({ id, name }) => user === id || user === name)) return socket.close(1008, "No such user");
  const connection = world.connect(user, { send: (text) => socket.send(text), close: () => socket.close() });
  socket.on("message", (data: Buffer) => connection.receive(data.toString()));
  socket.on("close", () => connection.drop());
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const { systemDir, pageDir, worldDir, port = 0 } = options;
  const packages = options.packages ?? (await readPackages(systemDir, options.modules));
  if (worldDir) clearDrafts(worldDir);
  const saved = worldDir ? readWorld(worldDir) : undefined;
  const world = new World(
    packages,
    saved ?? seedWorld(packages, options.table, options.users, options.tablesDir),
    worldDir,
    { foundry: options.foundry },
  );

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const send = (status: number, body: string | Buffer, type = "text/plain"): void => {
      response.writeHead(status, {
        "Content-Type": type,
        "Cache-Control": "no-store",
        "X-Content-Type-Options": "nosniff",
      });
      response.end(body);
    };
    if (!isOwnOrigin(request)) return send(403, "The playground answers only its own page.");
    if (request.method !== "GET" && request.method !== "HEAD") return send(405, "The playground serves only GET.");
    const pathname = request.url?.split("?")[0] ?? "/";
    if (pathname === USERS_PATH) return send(200, JSON.stringify(world.users), "application/json");
    const file = await readServed(pathname, packages.roots, pageDir);
    return file ? send(200, file.body, file.type) : send(404, "Not found.");
  }

  const server = createServer((request, response) => void answer(request, response));
  const sockets = new WebSocketServer({ noServer: true, path: SOCKET_PATH });
  server.on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    if (isOwnOrigin(request)) sockets.handleUpgrade(request, socket, head, (opened) => join(world, opened, request));
    else socket.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  return {
    ...controlsOf(world),
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close(): Promise<void> {
      world.dropAll();
      for (const socket of sockets.clients) socket.terminate();
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
