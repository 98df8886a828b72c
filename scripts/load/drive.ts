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
}

/** Sends the requests over many connections at once, and adds what came of each to the outcome. */
export async function drive(url: string, exchanges: readonly Exchange[], outcome: Outcome): Promise<void> {
  const agent = new Agent({ keepAlive: true, maxSockets: CONNECTIONS });
  const queue = exchanges.values();
  async function work(): Promise<void> {
    for (const exchange of queue) {
      const fault = await send(url, exchange, agent).then(judge.bind(null, exchange, outcome), String);
      if (fault)
        outcome.faults.push(`${exchange.method} ${exchange.path} ${exchange.body?.slice(0, 300) ?? ""}: ${fault}`);
    }
  }
  await Promise.all(Array.from({ length: CONNECTIONS }, work));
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
