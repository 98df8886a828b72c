// Sends what the player entered, again and again until the table has answered for it.
import { effect, signal } from "@preact/signals";
import type { TableView } from "../../../engine/game/table/view.ts";
import { timeLeft } from "../../../engine/game/timer.ts";
import { nextBatch, wordsOfKind } from "../membership.ts";
import { membershipOf, type TableState, timerOf } from "../state.ts";
import { call, isFinal } from "./call.ts";
import { refresh, type TableStore } from "./listening.ts";

/** Words share a request, so that a class of 40 behind one address stays within the rate limit. */
const INTERVAL_MS = 3000;
/** From this long before the end, and after it, words go at once. */
const HURRY_MS = 1500;
const RETRY_MS = 1000;

export function sendOutbox(store: TableStore): void {
  const { state, dispatch } = store;
  const isSending = signal(false);
  let sentAt = Number.NEGATIVE_INFINITY;
  /** The least time until the next request, even in a hurry. */
  let pauseMs = 0;

  async function send(): Promise<void> {
    const { code } = state.peek();
    const own = membershipOf(state.peek());
    const batch = nextBatch(own);
    if (!batch[0] || !own.seat || isSending.peek()) return;
    isSending.value = true;
    sentAt = performance.now();
    const { game, round } = batch[0];
    const [words, remove] = [wordsOfKind(batch, "add"), wordsOfKind(batch, "remove")];
    const done = batch.some(({ kind }) => kind === "done");
    const reply = await call<TableView>(`/${code}/words`, own.seat.token, { game, round, words, remove, done });
    pauseMs = reply.body ? 0 : reply.code ? INTERVAL_MS : RETRY_MS;

    // After a move to another table, the words stay in the first one's outbox.
    if (code !== state.peek().code) pauseMs = 0;
    else if (reply.body) dispatch({ type: "heard", view: reply.body, now: Date.now(), confirmed: batch });
    else if (!isFinal(reply)) dispatch({ type: "cut-off" });
    else if (reply.code === "forbidden" || reply.code === "not-found") await refresh(store);
    else dispatch({ type: "refused", unsent: batch, problem: reply.detail });
    isSending.value = false;
  }

  effect(() => {
    if (membershipOf(state.value).outbox.length === 0 || isSending.value) return;
    const since = performance.now() - sentAt;
    const wait = Math.min(INTERVAL_MS - since, untilHurry(state.value));
    const pending = setTimeout(send, Math.max(wait, pauseMs - since));
    return () => clearTimeout(pending);
  });
  // A locked phone runs no timers.
  for (const event of ["online", "visibilitychange"]) addEventListener(event, send);
}

function untilHurry(state: TableState): number {
  const timer = timerOf(state);
  const isHandedIn = membershipOf(state).outbox.some(({ kind }) => kind === "done");
  return timer && !isHandedIn ? timeLeft(timer, Date.now()) - HURRY_MS : 0;
}
