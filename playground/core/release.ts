import { client } from "./client";

export function isV14(): boolean {
  return client.generation === 14;
}

/** Foundry warns of a deprecated call, and then carries it out. */
export function deprecated(what: string, instead: string): void {
  console.warn(`${what} is deprecated since Foundry v14. Use ${instead}.`);
}

/** Gives an object a member that warns whenever it is read. */
export function deprecatedMember(object: object, path: string, instead: string, read: () => unknown): void {
  Object.defineProperty(object, path.split(/[.#]/).at(-1) as string, {
    configurable: true,
    enumerable: false,
    get(): unknown {
      deprecated(path, instead);
      return read();
    },
  });
}
