import { fetch, type Miniflare } from "miniflare";
import { Failure } from "../failure.ts";

interface HeapUsage {
  usedSize: number;
  embedderHeapUsedSize: number;
  /** Buffers, such as the dictionaries. */
  backingStorageSize: number;
}

/** Three quarters of what a Worker may hold. */
export const MOST_ISOLATE_BYTES = 96e6;

/** The bytes that the Worker's isolate holds on to, through workerd's inspector. */
export async function isolateBytes(miniflare: Miniflare): Promise<number> {
  const inspector = await miniflare.getInspectorURL();
  inspector.protocol = "http:";
  const { webSocket } = await fetch(new URL("/core:user:", inspector), { headers: { Upgrade: "websocket" } });
  if (!webSocket) throw new Failure("workerd's inspector did not answer.");
  webSocket.accept();

  let lastId = 0;
  const call = (method: string) =>
    new Promise<unknown>((resolve, reject) => {
      const id = ++lastId;
      webSocket.addEventListener("message", ({ data }) => {
        const message = JSON.parse(`${data}`);
        if (message.id === id) message.error ? reject(new Error(message.error.message)) : resolve(message.result);
      });
      webSocket.send(JSON.stringify({ id, method }));
    });
  try {
    // A snapshot is taken for the full garbage collection that comes with it.
    await call("HeapProfiler.takeHeapSnapshot");
    const usage = (await call("Runtime.getHeapUsage")) as HeapUsage;
    return usage.usedSize + usage.embedderHeapUsedSize + usage.backingStorageSize;
  } finally {
    webSocket.close();
  }
}
