import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import { type AddressInfo, connect, type Socket } from "node:net";
import { pipeline } from "node:stream";
import { buffer } from "node:stream/consumers";

/** What a test can do to the traffic. Each function is given the request's path. */
interface Faults {
  /** Cuts every connection that brings a request. */
  isDown: boolean;
  /** Holds a request back until the promise settles. */
  delay: ((path: string) => unknown) | undefined;
  /** Stops an answer halfway through its body. It goes on when the promise resolves, and is cut if it rejects. */
  halfway: ((path: string) => unknown) | undefined;
  /** Answers with this status and a page of its own, as Cloudflare does for a Worker that cannot run. */
  refuse: ((path: string) => number | false) | undefined;
  reroute: ((path: string) => string) | undefined;
  rewrite: ((path: string, body: Buffer) => Buffer | string) | undefined;
}

interface Answer {
  status: number;
  headers: IncomingMessage["headers"];
  body: Buffer;
}

const NO_FAULTS: Faults = {
  isDown: false,
  delay: undefined,
  halfway: undefined,
  refuse: undefined,
  reroute: undefined,
  rewrite: undefined,
};

/**
 * A proxy on loopback in front of `target`, which lists the requests and can stall, cut or change them. With
 * `keepsHashedFiles` it asks for each of those once, as a CDN would.
 */
export async function startNetwork(target: string, { keepsHashedFiles = false } = {}) {
  const hashedFiles = new Map<string, Answer>();
  const proxy = createServer((incoming, outgoing) => forward(incoming, outgoing).catch(() => outgoing.destroy()));
  // A request that met an idle connection closing would be lost, and no test asked for that.
  proxy.keepAliveTimeout = 0;
  const tunnels = new Set<Socket>();
  proxy.on("upgrade", tunnel);
  await once(proxy.listen(0, "127.0.0.1"), "listening");

  const network = {
    ...NO_FAULTS,
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    requests: [] as string[],
    reset: () => void Object.assign(network, NO_FAULTS, { requests: [] }),
    /** Cuts the WebSockets that are open. */
    cutSockets() {
      for (const socket of tunnels) socket.destroy();
    },
    stop() {
      network.cutSockets();
      proxy.close().closeAllConnections();
    },
  };

  async function forward(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    if (network.isDown) throw new Error("The network is down.");
    const { url: path = "/" } = incoming;
    network.requests.push(path);
    await network.delay?.(path);
    const status = network.refuse?.(path);
    if (status) return void outgoing.writeHead(status, { "Content-Type": "text/html" }).end("<h1>Refused</h1>");
    const answer = await ask(network.reroute?.(path) ?? path, incoming);
    const body = Buffer.from(network.rewrite?.(path, Buffer.from(answer.body)) ?? answer.body);
    const { "content-length": _length, "transfer-encoding": _coding, ...kept } = answer.headers;
    // A changed body must not pass for the real one later.
    if (network.rewrite) delete kept.etag;
    outgoing.writeHead(answer.status, kept).write(body.subarray(0, body.length >> 1));
    await network.halfway?.(path);
    outgoing.end(body.subarray(body.length >> 1));
  }

  async function ask(path: string, incoming: IncomingMessage): Promise<Answer> {
    const known = hashedFiles.get(path);
    if (known) return known;
    const headers = { ...incoming.headers, "accept-encoding": "identity" };
    // A body that is to be changed must be sent, even if the browser has the real one.
    if (network.rewrite) delete headers["if-none-match"];
    const sent = incoming.pipe(request(new URL(path, target), { method: incoming.method, headers, agent: false }));
    const [response] = (await once(sent, "response")) as [IncomingMessage];
    const answer = { status: response.statusCode ?? 502, headers: response.headers, body: await buffer(response) };
    if (keepsHashedFiles && answer.status === 200 && /^\/(assets|data)\//.test(path)) hashedFiles.set(path, answer);
    return answer;
  }

  function tunnel({ url = "/", headers }: IncomingMessage, near: Socket): void {
    if (network.isDown) return void near.destroy();
    network.requests.push(url);
    const far = connect(Number(new URL(target).port), "127.0.0.1");
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
    far.write([`GET ${url} HTTP/1.1`, ...lines, "", ""].join("\r\n"));
    tunnels.add(near);
    pipeline(near, far, near, () => tunnels.delete(near));
  }

  return network;
}
