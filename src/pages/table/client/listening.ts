// Keeps the view fresh: by WebSocket, and by asking where that fails.
import type { TableView } from "../../../engine/game/table/view.ts";
import type { Store } from "../../../ui/store.ts";
import { ABANDONED_MS, POLL_MS, pollDelay, retryDelay } from "../pace.ts";
import { membershipOf, type TableAction, type TableState } from "../state.ts";
import { call, quietMs, tableAddress } from "./call.ts";

/** The page looks this often whether something is due. Looking sends nothing. */
const BEAT_MS = 250;
/** A socket that has lost its signal says nothing, so a quiet one is pinged, and dropped if it stays quiet. */
const PING_AFTER_MS = 9000;
const DROP_AFTER_MS = 15_000;

export type TableStore = Store<TableState, TableAction>;

/** The time to the end of the round in play, on the table's clock. It is negative afterwards. */
export function msLeft(state: TableState): number {
  const { view } = state;
  if (view?.phase !== "playing" || view.endsAt === null) return Infinity;
  return view.endsAt - membershipOf(state).skew - Date.now();
}

/** Asks for the view as this phone's player. That also finds a table that is gone, and a seat that is. */
export async function refresh(store: TableStore): Promise<void> {
  const { state, dispatch } = store;
  const { code, isTelevision } = state.peek();
  // A television may be a tab of a player's browser, and must not show what is masked for the room.
  const token = isTelevision ? undefined : membershipOf(state.peek()).seat?.token;
  const reply = await call<TableView>(tableAddress(`/${encodeURIComponent(`${code}`)}`), token);
  if (code !== state.peek().code) return;
  if (reply.kind === "answer") dispatch({ type: "heard", view: reply.body, now: Date.now() });
  else if (reply.kind === "failure") dispatch({ type: "cut-off", cause: reply.isLimited ? "limited" : undefined });
  else if (reply.code !== "forbidden") dispatch({ type: "gone", problem: reply.detail });
  else if (token === membershipOf(state.peek()).seat?.token) {
    dispatch({ type: "removed" });
    await refresh(store);
  }
}

/** Follows the table until the returned function is called. */
export function listen(store: TableStore, code: string): () => void {
  const { state, dispatch } = store;
  const socket = keepSocket(code, (view) => {
    dispatch({ type: "heard", view, now: Date.now() });
    const { seat } = membershipOf(state.peek());
    if (seat && !view.players.some(({ player }) => player === seat.player)) refresh(store);
  });
  let known = state.peek().view;
  /** When the table last changed or the screen was last touched. */
  let stirredAt = Date.now();
  let pollAt = 0;
  let failures = 0;
  let isResting = false;

  async function poll(): Promise<void> {
    pollAt = Infinity;
    await refresh(store);
    failures = state.peek().isCutOff ? failures + 1 : 0;
    const usual = pollDelay(Date.now() - stirredAt, msLeft(state.peek()));
    pollAt = Date.now() + Math.max(usual, failures > 0 ? retryDelay(failures) : 0);
  }

  function beat(): void {
    if (document.hidden || isResting || quietMs() > 0) return;
    const { view, isCutOff } = state.peek();
    if (view !== known) {
      if (view?.revision !== known?.revision) stirredAt = Date.now();
      // The answers to words bring the view too, and then there is no need to ask.
      if (known) pollAt = Date.now() + pollDelay(Date.now() - stirredAt, msLeft(state.peek()));
      known = view;
    }
    // An open socket costs nothing, and the table closes it when it is erased.
    isResting = !socket.isOpen() && Date.now() - stirredAt > ABANDONED_MS;
    if (isResting) {
      dispatch({ type: "cut-off", cause: "resting" });
      return;
    }
    socket.tend();
    if ((!socket.isOpen() || isCutOff) && Date.now() >= pollAt) poll();
  }

  /** A phone that slept or lost its signal may hold a socket that only seems open. */
  function wake(): void {
    [stirredAt, failures, isResting, pollAt] = [Date.now(), 0, false, 0];
    if (document.hidden || quietMs() > 0) return;
    socket.connect();
    poll();
  }

  function stir(): void {
    if (isResting) wake();
    stirredAt = Date.now();
    if (pollAt !== Infinity) pollAt = Math.min(pollAt, stirredAt + POLL_MS);
  }

  const listening = new AbortController();
  for (const event of ["online", "offline", "visibilitychange"]) addEventListener(event, wake, listening);
  for (const event of ["pointerdown", "keydown"]) addEventListener(event, stir, listening);
  const beating = setInterval(beat, BEAT_MS);
  socket.connect();
  poll();
  return () => {
    listening.abort();
    clearInterval(beating);
    socket.close();
  };
}

/** A socket to the table. `tend` pings it, and replaces a dead one: less and less often where sockets are blocked. */
function keepSocket(code: string, onView: (view: TableView) => void) {
  const address = location.origin.replace(/^http/, "ws") + tableAddress(`/${encodeURIComponent(code)}/live`);
  let socket: WebSocket | undefined;
  /** When the socket was opened or last spoke. */
  let heardAt = 0;
  let isPinged = false;
  let failures = 0;
  let retryMs = 0;
  const isOpen = () => socket?.readyState === WebSocket.OPEN;

  function connect(): void {
    socket?.close();
    socket = new WebSocket(address);
    socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
      [heardAt, isPinged, failures, retryMs] = [Date.now(), false, 0, retryDelay(1)];
      if (data !== "pong") onView(JSON.parse(data));
    });
    [heardAt, isPinged, retryMs] = [Date.now(), false, retryDelay(++failures + 1)];
  }

  function tend(): void {
    const silence = Date.now() - heardAt;
    if (silence >= (socket?.readyState === WebSocket.CLOSED ? retryMs : Math.max(retryMs, DROP_AFTER_MS))) connect();
    else if (isOpen() && !isPinged && silence >= PING_AFTER_MS) {
      isPinged = true;
      socket?.send("ping");
    }
  }

  return { connect, tend, isOpen, close: () => socket?.close() };
}

/** With no table to follow, finds out whether there is a server to start one on. */
export function watchServer({ dispatch }: TableStore): () => void {
  const watching = new AbortController();
  async function probe(): Promise<void> {
    const reply = await call("/api/health");
    if (watching.signal.aborted) return;
    if (reply.kind === "failure") dispatch({ type: "cut-off", cause: reply.isLimited ? "limited" : undefined });
    else dispatch({ type: "reached" });
  }
  for (const event of ["online", "offline"]) addEventListener(event, probe, watching);
  probe();
  return () => watching.abort();
}
