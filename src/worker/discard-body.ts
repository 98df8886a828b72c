const MOST_BYTES = 8 * 1024 * 1024;
const MOST_MS = 1000;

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
