// A phone at a live table. It follows the view as the page does: by WebSocket, or by polling at the page's pace.
import { Agent, type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fetch as fetchSocket } from "miniflare";
import type { TableView } from "../../src/engine/game/table/view.ts";
import { pollDelay } from "../../src/pages/table/pace.ts";

const PATIENCE_MS = 60_000;

export type Wire = "socket" | "polling";

const agent = new Agent({ keepAlive: true });

/** A request that meets an idle connection closing was never read. A browser sends it again too. */
function send(url: string, token?: string, body?: object): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const sent = request(url, { agent, headers, method: body ? "POST" : "GET" }, resolve);
    sent.on("error", (error) => (sent.reusedSocket ? resolve(send(url, token, body)) : reject(error)));
    sent.end(body && JSON.stringify(body));
  });
}

/** Calls one server, and counts what it refuses for its rate. */
export class Caller {
  requests = 0;
  refused = 0;

  constructor(readonly url: string) {}

  async call<Answer = TableView>(path: string, token?: string, body?: object): Promise<Answer> {
    this.requests++;
    const response = await send(this.url + path, token, body);
    const { statusCode = 0, headers } = response;
    const answer = await text(response);
    if (statusCode < 300) return JSON.parse(answer);
    if (statusCode !== 429) throw new Error(`${path}: ${answer}`);
    this.refused++;
    await sleep(1000 * Number(headers["retry-after"]));
    return this.call(path, token, body);
  }

  async openSocket(path: string, onMessage: (message: string) => void): Promise<{ close(): void }> {
    this.requests++;
    const { webSocket } = await fetchSocket(this.url + path, { headers: { Upgrade: "websocket" } });
    if (!webSocket) throw new Error(`${path} opened no WebSocket.`);
    webSocket.addEventListener("message", ({ data }) => onMessage(`${data}`));
    webSocket.accept();
    return webSocket;
  }
}

export class Phone {
  #view: TableView | undefined;
  #changedAt = Date.now();
  #onView = () => {};
  #pollTimer: NodeJS.Timeout | undefined;
  #isPolling = false;
  #socket: { close(): void } | undefined;

  constructor(
    readonly caller: Caller,
    readonly table: string,
    readonly seat: { readonly player: number; readonly token: string },
  ) {}

  async follow(wire: Wire): Promise<void> {
    this.#isPolling = wire === "polling";
    // Each phone would parse its own pushes, so this process parses only the results of all 600.
    const onPush = (message: string) => message.includes('"phase":"results"') && this.#hear(JSON.parse(message));
    if (wire === "socket") this.#socket = await this.caller.openSocket(`${this.table}/live?brief=1`, onPush);
    await this.#poll();
  }

  async say(body: { round: number; words?: readonly string[]; done?: boolean }): Promise<void> {
    this.#hear(await this.caller.call(`${this.table}/words?brief=1`, this.seat.token, body));
  }

  /** When the round's standings arrived. */
  async results(round: number): Promise<number> {
    await new Promise<void>((resolve, reject) => {
      this.#onView = () => this.#view?.round === round && this.#view.phase === "results" && resolve();
      this.#onView();
      setTimeout(() => reject(new Error("A phone got no results.")), PATIENCE_MS).unref();
    });
    return this.#changedAt;
  }

  /** A phone that got the standings without the lists opens its own. */
  async openList(round: number): Promise<void> {
    if (this.#view?.brief) await this.caller.call(`${this.table}/rounds/${round}?player=${this.seat.player}`);
  }

  stop(): void {
    this.#isPolling = false;
    clearTimeout(this.#pollTimer);
    this.#socket?.close();
  }

  async #poll(): Promise<void> {
    this.#hear(await this.caller.call(`${this.table}?brief=1`, this.seat.token));
  }

  #hear(view: TableView): void {
    if (view.revision > (this.#view?.revision ?? 0)) [this.#view, this.#changedAt] = [view, Date.now()];
    this.#onView();
    if (!this.#isPolling) return;
    const msLeft = view.phase === "playing" ? Number(view.endsAt) - Date.now() : Infinity;
    clearTimeout(this.#pollTimer);
    this.#pollTimer = setTimeout(() => this.#poll(), pollDelay(Date.now() - this.#changedAt, msLeft));
  }
}
