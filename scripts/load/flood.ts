import { connect } from "node:net";

/**
 * Sends each path once as a GET, over kept-alive connections, and gives the bytes of all the bodies. It reads no more
 * of an answer than its status and length: Node's own HTTP clients would be slower than the server.
 */
export async function flood(origin: URL, paths: readonly string[], connections: number): Promise<number> {
  const requests = paths.map((path) =>
    Buffer.from(`GET ${path} HTTP/1.1\r\nHost: ${origin.host}\r\n${ADDRESS}\r\n\r\n`),
  );
  let next = 0;
  let bodyBytes = 0;

  const drive = () =>
    new Promise<void>((resolve, reject) => {
      let awaited = 0;
      const send = () => {
        const request = requests[next++];
        if (request) return void socket.write(request);
        resolve();
        socket.destroy();
      };
      const receive = (size: number) => {
        if (awaited === 0) {
          const head = buffer.toString("latin1", 0, buffer.subarray(0, size).indexOf("\r\n\r\n") + 4);
          const length = Number(head.match(/^HTTP\/1\.1 200 .*?content-length: (\d+)/is)?.[1]);
          if (Number.isNaN(length)) socket.destroy(new Error(`Unexpected answer:\n${head}`));
          awaited = head.length + length;
          bodyBytes += length;
        }
        awaited -= size;
        if (awaited === 0) send();
        return true;
      };
      const buffer = Buffer.alloc(256 * 1024);
      const options = { host: origin.hostname, port: Number(origin.port), noDelay: true };
      const socket = connect({ ...options, onread: { buffer, callback: receive } }, send);
      socket.on("error", reject).on("end", () => reject(new Error("The server closed a connection.")));
    });

  await Promise.all(Array.from({ length: connections }, drive));
  return bodyBytes;
}

/** Cloudflare adds this to every request, and the rate limit does no work without it. */
const ADDRESS = "CF-Connecting-IP: 192.0.2.1";
