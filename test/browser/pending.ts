import type { Page } from "playwright-core";
import type { World } from "../../playground/server/world.ts";

/** A tab's own count of its work leaves out short timers, and socket messages that expect no answer. */
export interface Pending {
  timers: number;
  /** Messages sent and received by the tab, over a socket that is still open. */
  messages: number[];
}

/** Runs in the page. */
function countPending() {
  const LONGEST_TIMER_MS = 250;
  const timers = new Set<number>();
  const { setTimeout, clearTimeout } = window;
  const sockets = new Map<WebSocket, [sent: number, received: number]>();
  Object.assign(window, {
    setTimeout(callback: (...args: unknown[]) => void, delay = 0, ...args: unknown[]) {
      const timer = setTimeout(() => (timers.delete(timer), callback(...args)), delay);
      if (delay <= LONGEST_TIMER_MS) timers.add(timer);
      return timer;
    },
    clearTimeout: (timer: number) => (timers.delete(timer), clearTimeout(timer)),
    WebSocket: class extends WebSocket {
      constructor(url: string) {
        super(url);
        sockets.set(this, [0, 0]);
        this.addEventListener("message", () => sockets.get(this)![1]++);
        this.addEventListener("close", () => sockets.delete(this));
      }

      override send(text: string) {
        super.send(text);
        if (sockets.has(this)) sockets.get(this)![0]++;
      }
    },
    pendingWork: (): Pending => ({ timers: timers.size, messages: [...sockets.values()].flat() }),
  });
}

export function watchPending(page: Page) {
  return page.addInitScript(`{ const __name = (value) => value; (${countPending})(); }`);
}

/** Counts messages at the server's end. Gives a test of whether tabs in this state have nothing left to come. */
export function watchTraffic(world: World) {
  const open = new Set<{ received: number; sent: number }>();
  const connect = world.connect.bind(world);
  world.connect = (user, peer) => {
    const count = { received: 0, sent: 0 };
    open.add(count);
    const connection = connect(user, {
      send: (text) => (count.sent++, peer.send(text)),
      close: () => (open.delete(count), peer.close()),
    });
    return { drop: connection.drop, receive: (text) => (count.received++, connection.receive(text)) };
  };
  return (tabs: Pending[]) => {
    const atServer = [...open].map(({ received, sent }) => [received, sent].join());
    const inTabs = tabs.map(({ messages }) => messages.join()).filter(Boolean);
    return tabs.every(({ timers }) => !timers) && atServer.sort().join(" ") === inTabs.sort().join(" ");
  };
}
