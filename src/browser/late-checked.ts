import { type Stored, stored } from "./storage.ts";

type Revive<Value> = (data: unknown, version: number) => Value | undefined;

/**
 * Like `stored`, for a value whose schema and migrations are too heavy for a first visit. They are fetched only if
 * something is stored already. Otherwise all that can appear there is what another open tab has just written.
 */
export async function lateChecked<Value>(
  name: string,
  version: number,
  load: () => Promise<Revive<Value>>,
): Promise<Stored<Value>> {
  const trust: Revive<Value> = (data, found) => (found === version ? (data as Value) : undefined);
  const hasValue = stored(name, version, () => true).read();
  return stored(name, version, hasValue ? await load() : trust);
}
