import { resolve } from "node:path";
import vm from "node:vm";
import { build } from "vite";

const scripts = new Map();

async function compile(entry) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: {
      write: false,
      minify: false,
      target: "esnext",
      lib: { entry, formats: ["iife"], name: "exported" },
      rolldownOptions: { treeshake: false },
    },
  });
  const code = `(() => { "use strict"; ${output[0].code}\n;return typeof exported === "undefined" ? {} : exported; })()`;
  return new vm.Script(code, { filename: entry });
}

/** Runs an ES module in a realm. Node's `vm` runs modules only behind a flag, so it is wrapped as a script first. */
export async function importInto(realm, file) {
  const entry = resolve(file);
  if (!scripts.has(entry)) scripts.set(entry, compile(entry));
  return (await scripts.get(entry)).runInContext(realm);
}

/** A new set of globals, like a browser tab's. `close` stops its timers, as closing the tab would. In a `hurried`
 * realm, a wait of under a second is over at once. */
export function createRealm(logs, clock, hurried = false) {
  const realm = vm.createContext(vm.constants.DONT_CONTEXTIFY);
  const timers = new Set();
  let closed = false;
  const clear = (timer) => {
    timers.delete(timer);
    clock.clear(timer);
  };
  const start =
    (repeats) =>
    (callback, delay = 0, ...args) => {
      if (closed) return 0;
      const run = () => {
        if (!repeats) timers.delete(timer);
        callback(...args);
      };
      const timer = clock.start(run, hurried && delay < 1000 ? 0 : delay, repeats);
      timers.add(timer);
      return timer;
    };
  Object.assign(realm, {
    console: { ...console, ...logs },
    setTimeout: start(false),
    setInterval: start(true),
    clearTimeout: clear,
    clearInterval: clear,
    queueMicrotask,
    structuredClone,
    performance,
    crypto,
    TextEncoder,
    TextDecoder,
    URL,
    AbortController,
  });
  return {
    realm,
    close() {
      closed = true;
      timers.forEach(clear);
    },
  };
}
