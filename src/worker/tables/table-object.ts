import { DurableObject } from "cloudflare:workers";
import { LiveTable } from "../../server/tables/live-table.ts";
import { tableRoutes } from "../../server/tables/routes.ts";
import { discardBody } from "../discard-body.ts";
import { store } from "../store.ts";
import { Screens } from "./screens.ts";

/** How soon an alarm that failed rings again. */
const RING_AGAIN_MS = 10 * 60 * 1000;

/** Keeps one table. It sleeps between requests with its sockets open, and an alarm wakes it for a round's end. */
export class TableObject extends DurableObject<Cloudflare.Env> {
  #live = new LiveTable(this.ctx.storage.kv, store);
  readonly #screens = new Screens(this.ctx, (viewer) => this.#live.view(viewer));

  override async fetch(request: Request): Promise<Response> {
    if (this.#isExpired) await this.#erase();
    const live = this.#live;
    const { revision, phase } = live;
    const response = await tableRoutes.fetch(request, { live, store, watch: (viewer) => this.#screens.add(viewer) });
    if (!response.ok && request.body) await discardBody(request.body);
    if (live.exists) await this.#setAlarm();
    if (live.revision !== revision) {
      // Words and new players come in bursts, and change little, so they share a push.
      const canWait = /\/(words|players)$/.test(new URL(request.url).pathname) && live.phase === phase;
      await (canWait ? this.#screens.pushSoon() : this.#screens.push());
    }
    return response;
  }

  /** Cloudflare drops an alarm that fails seven times, and the table would then never be erased. So it sets another. */
  override async alarm(info?: AlarmInvocationInfo): Promise<void> {
    // A retry follows a failure that could not be caught, and this one may end the same way.
    if (info?.isRetry) await this.#ringAgain();
    try {
      if (this.#isExpired) await this.#erase();
      if (!this.#live.exists) return await this.ctx.storage.deleteAlarm();
      this.#live.act({ type: "tick" });
      await this.ctx.storage.setAlarm(this.#live.wakesAt);
      await this.#screens.push();
    } catch (error) {
      console.error(`A table's alarm failed: ${error}`);
      await this.#ringAgain();
    }
  }

  /** A socket only listens. Pings are answered without waking the object. */
  override webSocketMessage(socket: WebSocket): void {
    socket.close(1003, "Send actions over HTTP");
  }

  override webSocketClose(socket: WebSocket): void {
    socket.close(1000);
  }

  get #isExpired(): boolean {
    return this.#live.exists && Date.now() >= this.#live.expiresAt;
  }

  /** Setting an alarm counts as a written row, so one that is due sooner stays, and sets the next when it rings. */
  async #setAlarm(): Promise<void> {
    const due = await this.ctx.storage.getAlarm();
    const { wakesAt } = this.#live;
    if (due === null || wakesAt < due) await this.ctx.storage.setAlarm(wakesAt);
  }

  #ringAgain(): Promise<void> {
    const later = Date.now() + RING_AGAIN_MS;
    return this.ctx.storage.setAlarm(this.#isExpired ? later : Math.min(later, this.#live.expiresAt));
  }

  /** The names go first, in case closing a socket fails. */
  async #erase(): Promise<void> {
    await this.ctx.storage.deleteAll();
    this.#live = new LiveTable(this.ctx.storage.kv, store);
    this.#screens.closeAll();
  }
}
