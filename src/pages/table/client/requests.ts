// What a tap asks of the table.
import type { TableView } from "../../../engine/game/table/view.ts";
import type { Membership } from "../membership.ts";
import { membershipOf } from "../state.ts";
import { call, randomKey } from "./call.ts";
import { refresh, type TableStore } from "./listening.ts";

/** `unreachable` is what to say when the server gives no answer. */
export function tableRequests(store: TableStore, unreachable: string, visit: (code: string) => void) {
  const { state, dispatch } = store;
  /** The requests that are on their way. The second half of a double tap is one of them. */
  const underWay = new Set<string>();

  async function request<Body>(path: string, token: string | undefined, body: object): Promise<Body | undefined> {
    const id = path + JSON.stringify(body);
    if (underWay.has(id)) return undefined;
    underWay.add(id);
    dispatch({ type: "asking" });
    const reply = await call<Body>(path, token, body);
    underWay.delete(id);
    if (reply.body) dispatch({ type: "answered" });
    else if (reply.detail || state.peek().view) dispatch({ type: "answered", problem: reply.detail ?? unreachable });
    else dispatch({ type: "cut-off" });
    return reply.body;
  }

  return {
    async open(): Promise<void> {
      const opened = await request<{ code: string; hostToken: string }>("", undefined, state.peek().settings);
      if (!opened) return;
      visit(opened.code);
      dispatch({ type: "keep", changes: { hostToken: opened.hostToken, heardAt: Date.now() } });
    },

    async join(name: string): Promise<void> {
      const { hostToken, key = randomKey() } = membershipOf(state.peek());
      dispatch({ type: "keep", changes: { key, heardAt: Date.now() } });
      const seat = await request<Membership["seat"]>(`/${state.peek().code}/players`, hostToken, { name, key });
      if (!seat) return;
      dispatch({ type: "keep", changes: { seat } });
      await refresh(store);
    },

    async ask(path: string, body: object = {}): Promise<boolean> {
      const { hostToken, seat } = membershipOf(state.peek());
      const answer = await request<Partial<TableView>>(`/${state.peek().code}${path}`, hostToken ?? seat?.token, body);
      if (!answer) return false;
      // The host's token has no words, which says nothing of those of the host's seat.
      const { words: _, ...view } = answer;
      if (view.phase) dispatch({ type: "heard", view: view as TableView, now: Date.now() });
      else await refresh(store);
      return true;
    },
  };
}
