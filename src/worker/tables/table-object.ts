import { DurableObject } from "cloudflare:workers";
import { LiveTable } from "../../server/tables/live-table.ts";
import { tableRoutes } from "../../server/tables/routes.ts";
import { discardBody } from "../discard-body.ts";
import { store } from "../store.ts";
import { Screens } from "./screens.ts";

/** Keeps one table. It sleeps between requests with its sockets open, and an alarm wakes it for a round's end. */
export class TableObject extends DurableObject<Cloudflare.Env> {
  #live = new LiveTable(this.ctx.storage.kv, store);
  readonly #screens = new Screens(this.ctx, (reader) => this.#live.view(reader));

  override async fetch(request: Request): Promise<Response> {
    const { revision, phase } = this.#live;
    const host = { live: this.#live, store, watch: this.#screens.add.bind(this.#screens) };
    const response = await tableRoutes.fetch(request, host);
    if (!response.ok && request.body) await discardBody(request.body);
    if (this.#live.revision !== revision) {
      // Words and new players come in bursts, and change little, so they share a push.
      const canWait = /\/(words|players)$/.test(new URL(request.url).pathname) && this.#live.phase === phase;
      await Promise.all([this.#setAlarm(), canWait ? this.#screens.pushSoon() : this.#screens.push()]);
    }
    return response;
  }

  override async alarm(): Promise<void> {
    if (!this.#live.exists) return;
    if (Date.now() >= this.#live.expiresAt) return this.#erase();
    this.#live.act({ type: "tick" });
    await Promise.all([this.ctx.storage.setAlarm(this.#live.wakesAt), this.#screens.push()]);
  }

  /** A socket only listens. Pings are answered without waking the object. */
  override webSocketMessage(socket: WebSocket): void {
    socket.close(1003, "Send actions over HTTP");
  }

  override webSocketClose(socket: WebSocket): void {
    socket.close(1000);
  }

  /** Setting an alarm counts as a written row, so one that is due sooner stays, and sets the next when it rings. */
  async #setAlarm(): Promise<void> {
    const due = await this.ctx.storage.getAlarm();
    const { wakesAt } = this.#live;
    if (due === null || wakesAt < due) await this.ctx.storage.setAlarm(wakesAt);
  }

  async #erase(): Promise<void> {
    this.#screens.closeAll();
    await this.ctx.storage.deleteAll();
    this.#live = new LiveTable(this.ctx.storage.kv, store);
  }
}
