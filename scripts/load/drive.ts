import { Agent, type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { isDeepStrictEqual } from "node:util";
import type { Exchange } from "./mix.ts";

export const CONNECTIONS = 50;

export interface Outcome {
  /** How many answers had each status. */
  statuses: Map<number, number>;
  /** A line for each answer that was wrong or never came. */
  faults: string[];
  /** Requests that met a closed connection, and were sent once more. */
  resent: number;
}

/** Sends the requests over many connections at once, and adds what came of each to the outcome. */
export async function drive(url: string, exchanges: readonly Exchange[], outcome: Outcome): Promise<void> {
  const queue = exchanges.values();
  await Promise.all(Array.from({ length: CONNECTIONS }, () => driveConnection(url, queue, outcome)));
}

async function driveConnection(url: string, queue: Iterable<Exchange>, outcome: Outcome): Promise<void> {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  for (const exchange of queue) {
    // workerd closes a connection that it takes to have been idle for 5 s, which happens on a busy machine.
    const resendIfClosed = (error: NodeJS.ErrnoException) => {
      if (error.code !== "ECONNRESET") throw error;
      outcome.resent++;
      return send(url, exchange, agent);
    };
    const fault = await send(url, exchange, agent)
      .catch(resendIfClosed)
      .then((answer) => judge(exchange, outcome, answer), String);
    const { method, path, body = "" } = exchange;
    if (fault) outcome.faults.push(`${method} ${path} ${body.slice(0, 300)}: ${fault}`);
  }
  agent.destroy();
}

interface Answer {
  status: number;
  body: string;
}

async function send(url: string, { method, path, body }: Exchange, agent: Agent): Promise<Answer> {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request(url + path, { method, agent, signal: AbortSignal.timeout(60_000) }, resolve)
      .on("error", reject)
      .end(body);
  });
  return { status: response.statusCode ?? 0, body: await text(response) };
}

function judge(exchange: Exchange, { statuses }: Outcome, { status, body }: Answer): string | undefined {
  statuses.set(status, (statuses.get(status) ?? 0) + 1);
  if (status !== exchange.status) return `status ${status} instead of ${exchange.status}, ${body.slice(0, 200)}`;
  const answer = JSON.parse(body);
  const expected = JSON.parse(JSON.stringify(exchange.expected));
  return isDeepStrictEqual(status === 200 ? answer : answer.code, expected)
    ? undefined
    : `wrong: ${body.slice(0, 200)}`;
}
