export interface Stored<Value> {
  /** Undefined when there is nothing, or nothing that this release can read. */
  read(): Value | undefined;
  /** False when storage is full or blocked, or holds a later release's data, which is never overwritten. */
  write(value: Value): boolean;
}

/** A value in the browser's storage, kept as `{version, data}`. `revive` checks the data and migrates older versions. */
export function stored<Value>(
  name: string,
  version: number,
  revive: (data: unknown, version: number) => Value | undefined,
): Stored<Value> {
  const key = `boggle-buddy:${name}`;
  const envelope = () => attempt(() => JSON.parse(localStorage.getItem(key) ?? ""));
  return {
    read() {
      const found = envelope();
      return found?.version <= version ? attempt(() => revive(found.data, found.version)) : undefined;
    },
    write(data) {
      if (envelope()?.version > version) return false;
      return (
        attempt(() => {
          localStorage.setItem(key, JSON.stringify({ version, data }));
          return true;
        }) ?? false
      );
    },
  };
}

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
