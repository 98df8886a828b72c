import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";

export const BITS_PER_SECOND = 400_000;
export const ROUND_TRIP_MS = 400;

const PACKET_BYTES = 1_400;

/** One direction of the link. All connections share its bandwidth, a packet at a time. */
function lane() {
  let freeAt = 0;
  return async (from: Socket, to: Socket) => {
    const later = (action: () => void) => setTimeout(action, ROUND_TRIP_MS / 2);
    await pipeline(from, async (chunks: AsyncIterable<Buffer>) => {
      for await (const chunk of chunks) {
        for (let start = 0; start < chunk.length && !to.destroyed; start += PACKET_BYTES) {
          const packet = chunk.subarray(start, start + PACKET_BYTES);
          freeAt = Math.max(freeAt, performance.now()) + (packet.length * 8_000) / BITS_PER_SECOND;
          await sleep(freeAt - performance.now());
          later(() => to.write(packet));
        }
      }
    }).catch(() => {});
    later(() => to.destroy());
  };
}

/**
 * A poor connection to a port on loopback. `handshakes` round trips pass before its first byte. Later connections start
 * at once, since HTTP/2 would share the first.
 */
export async function startSlowLink(port: number, handshakes: number) {
  const [up, down] = [lane(), lane()];
  let handshake: Promise<void> | undefined;
  const link = createServer(async (near) => {
    near.on("error", () => {});
    handshake ??= sleep(handshakes * ROUND_TRIP_MS);
    await handshake;
    const far = connect(port, "127.0.0.1").on("error", () => {});
    await Promise.all([up(near, far), down(far, near)]);
  });
  await once(link.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${(link.address() as AddressInfo).port}`, stop: () => link.close() };
}
