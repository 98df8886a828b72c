// Keeps the view fresh: by WebSocket, and by asking where that fails.
import type { TableView } from "../../../engine/game/table/view.ts";
import type { Store } from "../../../ui/store.ts";
import { membershipOf, type TableAction, type TableState } from "../state.ts";
import { call, isFinal, tableAddress } from "./call.ts";

const BEAT_MS = 3000;
/** A socket that has lost its signal says nothing, so a quiet one is pinged, and dropped if it stays quiet. */
const PING_AFTER_BEATS = 3;
const DROP_AFTER_BEATS = 5;
/** Where sockets are blocked, the tries for one thin out to this. */
const MOST_BEATS_BETWEEN_TRIES = 8;

export type TableStore = Store<TableState, TableAction>;

/** Asks for the view as this phone's player. That also finds a table that is gone, and a seat that is. */
export async function refresh(store: TableStore): Promise<void> {
  const { state, dispatch } = store;
  const { code } = state.peek();
  const token = membershipOf(state.peek()).seat?.token;
  const reply = await call<TableView>(`/${encodeURIComponent(`${code}`)}`, token);
  if (code !== state.peek().code) return;
  if (reply.body) dispatch({ type: "heard", view: reply.body, now: Date.now() });
  else if (!isFinal(reply)) dispatch({ type: "cut-off" });
  else if (reply.code !== "forbidden") dispatch({ type: "gone", problem: reply.detail });
  else if (token === membershipOf(state.peek()).seat?.token) {
    dispatch({ type: "removed" });
    await refresh(store);
  }
}

/** Follows the table until the returned function is called. */
export function listen(store: TableStore, code: string): () => void {
  const address = location.origin.replace(/^http/, "ws") + tableAddress(`/${encodeURIComponent(code)}/live`);
  let socket: WebSocket | undefined;
  /** Since the socket was opened or last spoke. */
  let quietBeats = 0;
  let failedTries = 0;
  let known = store.state.peek().view;

  function connect(): void {
    socket?.close();
    socket = new WebSocket(address);
    socket.addEventListener("message", receive);
    quietBeats = 0;
    failedTries++;
  }

  function receive({ data }: MessageEvent<string>): void {
    [quietBeats, failedTries] = [0, 0];
    if (data === "pong") return;
    const view: TableView = JSON.parse(data);
    store.dispatch({ type: "heard", view, now: Date.now() });
    const { seat } = membershipOf(store.state.peek());
    if (seat && !view.players.some(({ player }) => player === seat.player)) refresh(store);
  }

  async function beat(): Promise<void> {
    if (document.hidden) return;
    const { view, isCutOff } = store.state.peek();
    const isOpen = socket?.readyState === WebSocket.OPEN;
    const isClosed = socket?.readyState === WebSocket.CLOSED;
    quietBeats++;
    if (quietBeats >= (isClosed ? Math.min(failedTries, MOST_BEATS_BETWEEN_TRIES) : DROP_AFTER_BEATS)) connect();
    else if (isOpen && quietBeats >= PING_AFTER_BEATS) socket?.send("ping");
    // The answers to words bring the view too, and then there is no need to ask.
    if ((!isOpen || isCutOff) && view === known) await refresh(store);
    known = store.state.peek().view;
  }

  /** A phone that slept or lost its signal may hold a socket that only seems open. */
  function wake(): void {
    if (document.hidden) return;
    connect();
    refresh(store);
  }

  const listening = new AbortController();
  for (const event of ["online", "offline", "visibilitychange"]) addEventListener(event, wake, listening);
  const beating = setInterval(beat, BEAT_MS);
  connect();
  refresh(store);
  return () => {
    listening.abort();
    clearInterval(beating);
    socket?.close();
  };
}

/** With no table to follow, finds out whether there is a server to start one on. */
export function watchServer({ dispatch }: TableStore): () => void {
  const watching = new AbortController();
  async function probe(): Promise<void> {
    const answer = await fetch("/api/health")
      .then((response) => response.json())
      .catch(() => undefined);
    if (!watching.signal.aborted) dispatch({ type: answer ? "reached" : "cut-off" });
  }
  for (const event of ["online", "offline"]) addEventListener(event, probe, watching);
  probe();
  return () => watching.abort();
}
