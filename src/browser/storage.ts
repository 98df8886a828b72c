export interface Stored<Value> {
  /** Undefined when there is nothing, or nothing that this release can read. */
  read(): Value | undefined;
  /** False when storage is full or blocked, or holds a later release's data, which is never overwritten. */
  write(value: Value): boolean;
  /** Whether another tab has written since this one last read or wrote. */
  hasChanged(): boolean;
}

/** A value in the browser's storage, kept as `{version, data}`. `revive` checks the data and migrates older versions. */
export function stored<Value>(
  name: string,
  version: number,
  revive: (data: unknown, version: number) => Value | undefined,
  area: "localStorage" | "sessionStorage" = "localStorage",
): Stored<Value> {
  const key = `boggle-buddy:${name}`;
  const text = () => unlessBlocked(() => globalThis[area].getItem(key));
  const envelope = () => unlessBlocked(() => JSON.parse(text() ?? ""));
  let seen: string | null | undefined;
  return {
    read() {
      seen = text();
      const found = envelope();
      return found?.version <= version ? unlessBlocked(() => revive(found.data, found.version)) : undefined;
    },
    write(data) {
      if (envelope()?.version > version) return false;
      const written = JSON.stringify({ version, data });
      unlessBlocked(() => globalThis[area].setItem(key, written));
      seen = text();
      return seen === written;
    },
    hasChanged: () => text() !== seen,
  };
}

/** Browsers throw when storage is blocked or full, and a page must go on without it. */
export function unlessBlocked<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
