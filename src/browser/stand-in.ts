/** How long one way to an answer may take before the other is tried as well. */
const PATIENCE_MS = 3_000;

/** The first of two ways to succeed. `standIn` starts only if `first` fails or is slow. If both fail, so does this, as `first` did. */
export async function withStandIn<Value>(first: Promise<Value>, standIn: () => Promise<Value>): Promise<Value> {
  const late = new Promise<false>((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  const isInTime = await Promise.race([first.then(() => true), late]).catch(() => false);
  return isInTime ? first : Promise.any([first, standIn()]).catch(() => first);
}
