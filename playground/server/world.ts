import { setImmediate as nextTurn } from "node:timers/promises";
import { z } from "zod";
import { applyWrite, locate, uuidIn } from "../core/stored";
import { DEFAULT_GENERATION, WORLD_TYPES } from "../protocol";
import type { Generation, ServerMessage, Source, UserEntry, WorldData, Write } from "../protocol";
import { acceptWrite, writeSchema } from "./accept-write";
import { Link } from "./link";
import type { Packages } from "./packages";
import { parseWorld, saveWorld } from "./world-file";

export interface LoggedWrite {
  user: string;
  action: Write["action"];
  type: Write["type"];
  uuid: string;
  bytes: number;
  data: Source;
}

export interface Peer {
  send(text: string): void;
  close(): void;
}

/** Drops a connection at its `nth` next write: "before" loses the write, "after" keeps it and loses the answer. */
export interface DropPlan {
  when: "before" | "after";
  nth?: number;
  /** The tab stays open, and `reconnect` brings it back. */
  briefly?: boolean;
}

export interface Connection {
  receive(text: string): void;
  drop(plan?: DropPlan): void;
}

interface Seat extends Connection {
  userId: string;
  peer: Peer;
  inbound: Link;
  outbound: Link;
  plan?: Required<DropPlan>;
  /** While the connection is down: what the tab has sent meanwhile, which socket.io keeps until it is back. */
  unsent?: string[] | undefined;
}

const requestSchema = z.discriminatedUnion("kind", [
  z.object({ id: z.number(), kind: z.literal("write"), write: writeSchema }),
  z.object({ id: z.number(), kind: z.literal("emit"), event: z.string(), payload: z.unknown().optional() }),
  z.object({ id: z.number(), kind: z.literal("pack"), pack: z.string(), keys: z.array(z.string()).optional() }),
  z.object({ id: z.number(), kind: z.literal("get"), type: z.enum(WORLD_TYPES) }),
]);

/** The server without its transport: one order for all writes, and the controls that tests use to disturb it. */
export class World {
  /** Every accepted write, one entry to a document. A test may empty it. */
  readonly writes: LoggedWrite[] = [];
  readonly generation: Generation;
  #data: WorldData;
  #packages: Packages;
  #dir: string | undefined;
  #seats = new Set<Seat>();
  /** Tabs that are open, with their connection down. */
  #away = new Set<Seat>();
  #refusals: ((write: LoggedWrite) => boolean)[] = [];
  #acknowledges = false;
  #latency: number | ((userName: string) => number) = 0;

  constructor(
    packages: Packages,
    data: WorldData,
    dir?: string,
    { foundry = DEFAULT_GENERATION }: { foundry?: Generation | undefined } = {},
  ) {
    this.generation = foundry;
    this.#packages = packages;
    this.#data = data;
    this.#dir = dir;
    if (dir) saveWorld(dir, data);
  }

  get users(): UserEntry[] {
    return Object.values(this.#data.User).map(({ _id, name, role }) => ({
      id: _id,
      name: String(name),
      role: Number(role),
    }));
  }

  get activeUserIds(): string[] {
    return [...new Set([...this.#seats].map(({ userId }) => userId))];
  }

  user(idOrName: string): UserEntry {
    const user = this.users.find(({ id, name }) => id === idOrName || name === idOrName);
    if (!user) throw new Error(`There is no user "${idOrName}"`);
    return user;
  }

  connect(idOrName: string, peer: Peer): Connection {
    const { id: userId, name } = this.user(idOrName);
    const latency = (): number => (typeof this.#latency === "number" ? this.#latency : this.#latency(name));
    const seat: Seat = {
      userId,
      peer,
      inbound: new Link(latency),
      outbound: new Link(latency),
      receive: (text) => void (seat.unsent?.push(text) ?? seat.inbound.push(() => this.#handle(seat, text))),
      drop: (plan) => (plan ? void (seat.plan = { nth: 1, briefly: false, ...plan }) : this.#leave(seat)),
    };
    this.#enter(seat);
    const { system, modules } = this.#packages;
    const packs = this.#packages.packs.map(({ metadata, index, folders }) => ({ metadata, index, folders }));
    this.#tell([seat], {
      kind: "welcome",
      generation: this.generation,
      userId,
      activeUserIds: this.activeUserIds,
      world: this.#data,
      system,
      modules,
      packs,
    });
    return seat;
  }

  #enter(seat: Seat): void {
    const { userId } = seat;
    if (!this.activeUserIds.includes(userId)) this.#tell(this.#seats, { kind: "activity", userId, active: true });
    this.#seats.add(seat);
  }

  #leave(seat: Seat, briefly = false): void {
    const { userId } = seat;
    if (!this.#seats.delete(seat) && !this.#away.delete(seat)) return;
    if (briefly) {
      this.#away.add(seat);
      seat.unsent = [];
      seat.peer.send(JSON.stringify({ kind: "event", event: "disconnect", payload: "transport close", userId }));
    } else seat.peer.close();
    if (!this.activeUserIds.includes(userId)) this.#tell(this.#seats, { kind: "activity", userId, active: false });
  }

  #tell(seats: Iterable<Seat>, message: ServerMessage): void {
    const text = JSON.stringify(message);
    for (const seat of seats) seat.outbound.push(() => this.#seats.has(seat) && seat.peer.send(text));
  }

  #others(seat: Seat): Seat[] {
    return [...this.#seats].filter((other) => other !== seat);
  }

  #handle(seat: Seat, text: string): void {
    if (!this.#seats.has(seat)) return;
    let replyTo = 0;
    try {
      const request = requestSchema.parse(JSON.parse(text));
      replyTo = request.id;
      if (request.kind === "write") return this.#writeOrDrop(seat, request.write as Write, replyTo);
      let result: Source[] | undefined;
      if (request.kind === "emit") this.#relay(seat, request.event, request.payload);
      else if (request.kind === "pack") result = this.#readPack(request.pack, request.keys);
      else result = Object.values(this.#data[request.type]);
      if (request.kind !== "emit" || this.#acknowledges) this.#tell([seat], { kind: "reply", replyTo, result });
    } catch (error) {
      this.#tell([seat], { kind: "reply", replyTo, error: (error as Error).message });
    }
  }

  /** Whole documents, or for an index only these keys of each. */
  #readPack(id: string, keys?: string[]): Source[] {
    const pack = this.#packages.packs.find(({ metadata }) => metadata.id === id);
    if (!pack) throw new Error(`There is no pack "${id}"`);
    if (!keys) return pack.documents;
    return pack.documents.map((source) => ({
      ...Object.fromEntries(keys.map((key) => [key, source[key]])),
      _id: source._id,
    }));
  }

  #relay(seat: Seat, event: string, payload: unknown): void {
    const { system, modules } = this.#packages;
    const sender = event === `system.${system.id}` ? system : modules.find(({ id }) => event === `module.${id}`);
    if (!sender?.socket) throw new Error(`No manifest with "socket": true declares the event "${event}"`);
    this.#tell(this.#others(seat), { kind: "event", event, payload, userId: seat.userId });
  }

  #writeOrDrop(seat: Seat, write: Write, replyTo: number): void {
    const dropping = seat.plan && --seat.plan.nth === 0 ? seat.plan.when : undefined;
    try {
      if (dropping !== "before") this.#write(seat, write, replyTo);
    } finally {
      if (dropping) this.#leave(seat, seat.plan?.briefly);
    }
  }

  #write(seat: Seat, requested: Write, replyTo: number): void {
    const user = this.user(seat.userId);
    const write = acceptWrite(this.#data, this.#packages.system, user, requested, this.generation);
    const { action, type } = write;
    const entries = write.data.map((data) => {
      const bytes = Buffer.byteLength(JSON.stringify(data));
      return { user: user.name, action, type, uuid: uuidIn(write, data._id), bytes, data };
    });
    const refusal = this.#refusals.findIndex((matches) => entries.some(matches));
    if (refusal >= 0) {
      this.#refusals.splice(refusal, 1);
      throw new Error(`The server refused to ${action} ${type}`);
    }
    applyWrite(this.#data, write);
    if (this.#dir) saveWorld(this.#dir, this.#data);
    this.writes.push(...entries);
    this.#tell([seat], { kind: "written", write, userId: user.id, replyTo });
    this.#tell(this.#others(seat), { kind: "written", write, userId: user.id });
  }

  /** Milliseconds each way, for everyone or by user. */
  setLatency(latency: number | ((userName: string) => number)): void {
    this.#latency = latency;
  }

  /** From now on, socket messages are acknowledged. Foundry does not promise that, so at first they are not. */
  startAcknowledging(): void {
    this.#acknowledges = true;
  }

  refuseNext(matches: (write: LoggedWrite) => boolean = () => true): void {
    this.#refusals.push(matches);
  }

  /** Drops every tab of one user, now or by a plan. */
  drop(idOrName: string, plan?: DropPlan): void {
    const { id } = this.user(idOrName);
    for (const seat of [...this.#seats]) if (seat.userId === id) seat.drop(plan);
  }

  /** Cuts the connection of a user's oldest tab, which stays open. What it misses is never sent again. */
  disconnect(idOrName: string): void {
    const { id } = this.user(idOrName);
    const seat = [...this.#seats].find(({ userId }) => userId === id);
    if (!seat) throw new Error(`"${idOrName}" is not connected`);
    this.#leave(seat, true);
  }

  /** Brings back each tab whose connection was cut. */
  reconnect(): void {
    for (const seat of this.#away) {
      const unsent = seat.unsent ?? [];
      seat.unsent = undefined;
      this.#enter(seat);
      for (const text of unsent) seat.receive(text);
      this.#tell([seat], { kind: "event", event: "connect", payload: undefined, userId: seat.userId });
    }
    this.#away.clear();
  }

  dropAll(): void {
    for (const seat of [...this.#seats, ...this.#away]) seat.drop();
  }

  /** Resolves once no message is waiting here. It knows nothing of a client's timers. */
  async idle(): Promise<void> {
    for (let quiet = 0; quiet < 2;) {
      await nextTurn();
      quiet = [...this.#seats].some(({ inbound, outbound }) => inbound.busy || outbound.busy) ? 0 : quiet + 1;
    }
  }

  source(uuid: string): Source | undefined {
    return structuredClone(locate(this.#data, uuid)?.at(-1)?.source);
  }

  dump(): WorldData {
    return structuredClone(this.#data);
  }

  /** Replaces the whole world. Everyone is dropped, and joins again to see it. */
  load(data: WorldData | string): void {
    const world = parseWorld(typeof data === "string" ? data : JSON.stringify(data));
    this.dropAll();
    this.#data = world;
    if (this.#dir) saveWorld(this.#dir, world);
  }
}

export type Controls = Pick<
  World,
  "writes" | "setLatency" | "refuseNext" | "drop" | "idle" | "source" | "dump" | "load"
> & { world: World };

export function controlsOf(world: World): Controls {
  return {
    world,
    writes: world.writes,
    setLatency: world.setLatency.bind(world),
    refuseNext: world.refuseNext.bind(world),
    drop: world.drop.bind(world),
    idle: world.idle.bind(world),
    source: world.source.bind(world),
    dump: world.dump.bind(world),
    load: world.load.bind(world),
  };
}
