const MOST_BYTES = 8 * 1024 * 1024;
const MOST_MS = 1000;

/** workerd has `ReadableStream.from`, but its types do not say so. */
const streamOf = (chunks: AsyncIterable<Uint8Array>): ReadableStream =>
  Reflect.get(ReadableStream, "from").call(ReadableStream, chunks);

/**
 * Reads a refused request's body to its end, within reason, and keeps none of it. Otherwise workerd drops the
 * connection unannounced, and the caller loses the refusal or its next request.
 */
export async function discardBody(body: ReadableStream<Uint8Array>): Promise<void> {
  if (body.locked) return;
  const reader = body.getReader();
  const timer = setTimeout(() => reader.cancel().catch(() => {}), MOST_MS);
  try {
    for (let bytes = 0; bytes <= MOST_BYTES; ) {
      const chunk = await reader.read();
      if (chunk.done) break;
      bytes += chunk.value.length;
    }
  } catch {
    // The time is up or the caller has gone, and the refusal stands either way.
  }
  clearTimeout(timer);
}

/**
 * Hono's body limit keeps its lock on a body of no declared length once it has refused it. So the app is lent a view of
 * such a body, and `takeBack` frees the body itself for `discardBody`.
 */
export function lend(request: Request): { lent: Request; takeBack?: () => unknown } {
  if (!request.body || request.headers.has("Content-Length")) return { lent: request };
  const chunks = request.body.values({ preventCancel: true });
  return { lent: new Request(request, { body: streamOf(chunks) }), takeBack: () => chunks.return?.() };
}
