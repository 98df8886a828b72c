import { once } from "node:events";
import { type AddressInfo, createServer, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { Failure } from "../failure.ts";

export interface Address {
  readonly ip: string;
  readonly port: number;
}

/** The address if it can be listened on, with a free port in place of 0. */
export async function requireFreeAddress({ ip, port }: Address): Promise<Address> {
  const server = createServer().listen(port, ip);
  try {
    await once(server, "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const another = `Choose another: npm start -- --port ${port === 8788 ? 8789 : 8788}`;
    if (code === "EADDRINUSE") throw new Failure(`Port ${port} is in use, perhaps by another Boggle Buddy. ${another}`);
    if (code === "EACCES") throw new Failure(`You are not allowed to listen on port ${port}. ${another}`);
    throw new Failure(`“${ip}” is not an address of this machine (${code}). Try --ip 127.0.0.1 or --ip 0.0.0.0.`);
  }
  const free = (server.address() as AddressInfo).port;
  await once(server.close(), "close");
  return { ip, port: free };
}

/** Where a browser finds the server: on this machine first, then from others if it listens on every interface. */
export function urlsOf({ ip, port }: Address): string[] {
  const url = (host: string) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  if (ip !== "0.0.0.0" && ip !== "::") return [url(ip)];
  const outward = Object.values(networkInterfaces())
    .flatMap((addresses = []) => addresses)
    .filter(({ family, internal }) => family === "IPv4" && !internal);
  return ["127.0.0.1", ...outward.map(({ address }) => address)].map(url);
}
