// Sends what the player entered, again and again until the table has answered for it. When the time is up, it also tells
// the table that there is no more, since the results wait for that.
import { effect, signal } from "@preact/signals";
import { GRACE_MS } from "../../../engine/game/table/limits.ts";
import type { TableView } from "../../../engine/game/table/view.ts";
import { isSameRound, nextBatch, wordsOfKind } from "../membership.ts";
import { retryDelay } from "../pace.ts";
import { membershipOf, type TableState, youOf } from "../state.ts";
import { call, quietMs, tableAddress } from "./call.ts";
import { msLeft, refresh, type TableStore } from "./listening.ts";

/** Words share a request, since each one counts against the site's daily allowance. */
const INTERVAL_MS = 3000;
/** From this long before the end, and after it, words go at once. */
const HURRY_MS = 1500;

export function sendOutbox(store: TableStore): void {
  const { state, dispatch } = store;
  const isSending = signal(false);
  let sentAt = Number.NEGATIVE_INFINITY;
  let failures = 0;

  async function send(): Promise<void> {
    const { code, view } = state.peek();
    const own = membershipOf(state.peek());
    const batch = nextBatch(own);
    const isConfirming = untilConfirming(state.peek()) <= 0;
    const named = batch[0] ?? (isConfirming ? view : undefined);
    if (!named || !own.seat || isSending.peek() || quietMs() > 0) return;
    isSending.value = true;
    sentAt = performance.now();
    const { game, round } = named;
    const [words, remove] = [wordsOfKind(batch, "add"), wordsOfKind(batch, "remove")];
    const done = batch.some(({ kind }) => kind === "done") || (isConfirming && isSameRound(view, named));
    const body = { game, round, words, remove, done, confirms: true };
    const reply = await call<TableView>(tableAddress(`/${code}/words`), own.seat.token, body);
    failures = reply.kind === "answer" ? 0 : failures + 1;

    // After a move to another table, the words stay in the first one's outbox.
    if (code !== state.peek().code) failures = 0;
    else if (reply.kind === "answer") dispatch({ type: "heard", view: reply.body, now: Date.now(), confirmed: batch });
    else if (reply.kind === "failure") dispatch({ type: "cut-off", cause: reply.isLimited ? "limited" : undefined });
    else if (reply.code === "forbidden" || reply.code === "not-found" || batch.length === 0) await refresh(store);
    else dispatch({ type: "refused", unsent: batch, problem: reply.detail });
    isSending.value = false;
  }

  /** How long until the next request, or infinity. */
  function wait(now: TableState): number {
    const since = performance.now() - sentAt;
    const { outbox, seat } = membershipOf(now);
    const forWords = outbox.length === 0 || !seat ? Infinity : Math.min(INTERVAL_MS - since, untilHurry(now));
    // While words can still count, the wait between tries does not grow.
    const isInPlay = now.view?.phase === "playing" && msLeft(now) > -GRACE_MS;
    const forRetry = failures === 0 ? 0 : retryDelay(isInPlay ? 1 : failures) - since;
    return Math.max(Math.min(forWords, untilConfirming(now)), forRetry, quietMs());
  }

  // A timer can ring a moment early by the table's clock. It then sends nothing, and is set again.
  const rings = signal(0);
  effect(() => {
    rings.value;
    const ms = isSending.value ? Infinity : wait(state.value);
    if (ms === Infinity) return;
    const pending = setTimeout(() => send().then(() => rings.value++), Math.max(ms, 1));
    return () => clearTimeout(pending);
  });
  // A locked phone runs no timers.
  for (const event of ["online", "visibilitychange"]) addEventListener(event, send);
}

/** A list from paper is confirmed by its player, and any other by the end of the round, or once the phone is back. */
function untilConfirming(state: TableState): number {
  const you = youOf(state);
  if (!you || you.done || you.awaited) return Infinity;
  return state.view?.phase === "results" && !you.paper ? 0 : msLeft(state);
}

/** A table that plays together shows each word's verdict at once. */
function untilHurry(state: TableState): number {
  const { view } = state;
  const isHandedIn = membershipOf(state).outbox.some(({ kind }) => kind === "done");
  return view?.phase !== "playing" || view.together || isHandedIn ? 0 : msLeft(state) - HURRY_MS;
}
