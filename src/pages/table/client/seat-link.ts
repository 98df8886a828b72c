import { writeHistory } from "../../../browser/history.ts";
import type { TableView } from "../../../engine/game/table/view.ts";
import { seatInHash } from "../seat-link.ts";
import { call, tableAddress } from "./call.ts";
import type { TableStore } from "./listening.ts";

interface Problems {
  staleSeatLink: string;
  notSent: string;
}

/** Takes the seat that the address hands over. The table vouches for it first, so an old link costs nobody a seat. */
export async function takeOfferedSeat({ state, dispatch }: TableStore, problems: Problems): Promise<void> {
  const [seat, { code }] = [seatInHash(location.hash), state.peek()];
  if (!seat || !code) return;
  const reply = await call<TableView>(tableAddress(`/${encodeURIComponent(code)}`), seat.token);
  if (code !== state.peek().code) return;
  // With no answer the link stays in the address, for a reload to try again.
  if (reply.kind === "failure") return dispatch({ type: "answered", problem: reply.detail ?? problems.notSent });
  writeHistory(null, location.pathname + location.search);
  if (reply.kind === "refusal") return dispatch({ type: "answered", problem: problems.staleSeatLink });
  dispatch({ type: "seated", seat, now: Date.now() });
  dispatch({ type: "heard", view: reply.body, now: Date.now() });
}
