import { TableRefusal } from "../../engine/game/table/refusal.ts";
import type { TableView } from "../../engine/game/table/view.ts";
import { READERS, type Reader } from "../../texts/readers.ts";

/** Room for every player's phone, and for the sockets that phones dropped without a word. */
const MAX_SCREENS = 200;
const PUSH_INTERVAL_MS = 1000;

/** The WebSockets that watch a table. Each is tagged with its reader's language. */
export class Screens {
  readonly #state: DurableObjectState;
  readonly #view: (reader: Reader) => Promise<TableView>;
  #pushedAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(state: DurableObjectState, view: (reader: Reader) => Promise<TableView>) {
    this.#state = state;
    this.#view = view;
    state.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  }

  async add(reader: Reader): Promise<Response> {
    if (this.#state.getWebSockets().length >= MAX_SCREENS) throw new TableRefusal("tooManyScreens");
    const { 0: client, 1: server } = new WebSocketPair();
    this.#state.acceptWebSocket(server, [reader]);
    server.send(JSON.stringify(await this.#view(reader)));
    return new Response(null, { status: 101, webSocket: client });
  }

  async push(): Promise<void> {
    this.#cancelPush();
    this.#pushedAt = Date.now();
    for (const reader of READERS) {
      if (this.#state.getWebSockets(reader).length === 0) continue;
      const message = JSON.stringify(await this.#view(reader));
      for (const socket of this.#state.getWebSockets(reader)) {
        if (socket.readyState === WebSocket.OPEN) socket.send(message);
      }
    }
  }

  /** At once if the last push was a while ago. A timer keeps the object awake, so it is set only when one was not. */
  async pushSoon(): Promise<void> {
    const wait = this.#pushedAt + PUSH_INTERVAL_MS - Date.now();
    if (wait <= 0) await this.push();
    else this.#timer ??= setTimeout(() => this.push(), wait);
  }

  closeAll(): void {
    this.#cancelPush();
    for (const socket of this.#state.getWebSockets()) socket.close(1000, "The table was erased");
  }

  #cancelPush(): void {
    if (this.#timer !== undefined) clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
