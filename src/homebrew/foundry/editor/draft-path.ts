export type Path = (string | number)[];

/** A place in a draft. Writing to it copies its ancestors, so an earlier draft never changes. */
export class DraftPath<T = unknown> {
  constructor(
    readonly path: Path,
    readonly get: () => T | undefined,
    readonly set: (value: T | undefined) => void,
  ) {}

  get name(): string {
    return this.path.join(".");
  }

  /** A property or a list's entry. Once emptied it is left out, unless it must be `kept`. */
  at<V = unknown>(key: string | number, kept = false): DraftPath<V> {
    const parent = this as DraftPath<unknown>;
    const get = (): V | undefined => {
      const owner = parent.get() ?? {};
      return Object.hasOwn(owner, key) ? (owner as Record<string, V>)[key] : undefined;
    };
    return new DraftPath<V>([...this.path, key], get, (given) => {
      if (typeof key === "number") {
        return parent.set(
          ((parent.get() ?? []) as unknown[]).toSpliced(key, 1, ...(given === undefined ? [] : [given])),
        );
      }
      const value = !kept && isEmpty(given) ? undefined : given;
      if (value === undefined && get() === undefined) return;
      const next: Record<string, unknown> = { ...(parent.get() as object), [key]: value };
      if (value === undefined) delete next[key];
      parent.set(next);
    });
  }
}

function isEmpty(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Object.keys(value).length;
}
