import { TableRefusal } from "../../engine/game/table/refusal.ts";
import type { TableView } from "../../engine/game/table/view.ts";
import type { Viewer } from "../../server/tables/showing.ts";

/** Room for every player's phone, and for the sockets that phones dropped without a word. */
const MAX_SCREENS = 200;
/** Each socket buffers its own copy of a push, so all of them together hold at most 20 MB. */
const MAX_PUSH_BYTES = 100_000;
const PUSH_INTERVAL_MS = 1000;

/** The WebSockets that watch a table. Each is tagged with its viewer, and those with the same tag share a message. */
export class Screens {
  readonly #state: DurableObjectState;
  readonly #view: (viewer: Viewer) => Promise<TableView>;
  #pushedAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(state: DurableObjectState, view: (viewer: Viewer) => Promise<TableView>) {
    this.#state = state;
    this.#view = view;
    state.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  }

  /** A socket sees what anyone may, whatever token opened it. */
  async add({ reader, mostBytes = MAX_PUSH_BYTES }: Viewer): Promise<Response> {
    if (this.#state.getWebSockets().length >= MAX_SCREENS) throw new TableRefusal("tooManyScreens");
    const viewer = { reader, mostBytes };
    const { 0: client, 1: server } = new WebSocketPair();
    this.#state.acceptWebSocket(server, [JSON.stringify(viewer)]);
    server.send(JSON.stringify(await this.#view(viewer)));
    return new Response(null, { status: 101, webSocket: client });
  }

  async push(): Promise<void> {
    this.#cancelPush();
    this.#pushedAt = Date.now();
    for (const tag of new Set(this.#state.getWebSockets().flatMap((socket) => this.#state.getTags(socket)))) {
      const message = JSON.stringify(await this.#view(JSON.parse(tag)));
      for (const socket of this.#state.getWebSockets(tag)) {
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
