// What a tap asks of the table.
import type { Answers, AnswerTo, FieldsOf, Move } from "../../../api/tables/moves.ts";
import type { Settings } from "../../../engine/game/table/table.ts";
import type { RoundView, TableView } from "../../../engine/game/table/view.ts";
import { membershipOf } from "../state.ts";
import { call, randomKey, tableAddress } from "./call.ts";
import { refresh, type TableStore } from "./listening.ts";

/** `unreachable` is what to say when the server gives no answer. */
export function tableRequests(store: TableStore, unreachable: string, visit: (code: string) => void) {
  const { state, dispatch } = store;
  /** The requests that are on their way. A double tap would send the same one twice, so the second is dropped. */
  const underWay = new Set<string>();

  async function post<Body>(path: string, token: string | undefined, body: object): Promise<Body | undefined> {
    const id = path + JSON.stringify(body);
    if (underWay.has(id)) return undefined;
    underWay.add(id);
    dispatch({ type: "asking" });
    const reply = await call<Body>(tableAddress(path), token, body);
    underWay.delete(id);
    if (reply.kind === "answer") {
      dispatch({ type: "answered" });
      return reply.body;
    }
    if (reply.detail) dispatch({ type: "answered", problem: reply.detail });
    else if (reply.kind === "failure" && reply.isLimited) dispatch({ type: "cut-off", cause: "limited" });
    else dispatch(state.peek().view ? { type: "answered", problem: unreachable } : { type: "cut-off" });
    return undefined;
  }

  /** The host's token if this phone has it, and otherwise its player's. */
  function ownToken(): string | undefined {
    const { hostToken, seat } = membershipOf(state.peek());
    return hostToken ?? seat?.token;
  }

  /** The move names the game on the screen, so that it cannot reach the next one if it is slow or comes twice. */
  async function ask<Path extends Move>(pattern: Path, fields: FieldsOf<Path>): Promise<AnswerTo<Path> | undefined> {
    const { code, view } = state.peek();
    const body: Record<string, unknown> = { game: view && view.game + (pattern === "/games" ? 1 : 0), ...fields };
    const path = pattern.replace(/\{(\w+)\}/g, (_, name: string) => `${body[name]}`);
    const answer = await post<AnswerTo<Path>>(`/${code}${path}`, ownToken(), body);
    if (answer && "phase" in answer)
      dispatch({ type: "heard", view: withoutOwn(answer as TableView), now: Date.now() });
    else if (answer) await refresh(store);
    return answer;
  }

  return {
    ask,

    /** Gives the new table's code. */
    async open(settings: Partial<Settings>): Promise<string | undefined> {
      const opened = await post<Answers["NewTable"]>("", undefined, settings);
      if (!opened) return undefined;
      visit(opened.code);
      dispatch({ type: "keep", changes: { hostToken: opened.hostToken, heardAt: Date.now() } });
      return opened.code;
    },

    async join(name: string, lang?: string): Promise<Answers["Seat"] | undefined> {
      const { hostToken, key = randomKey() } = membershipOf(state.peek());
      dispatch({ type: "keep", changes: { key, heardAt: Date.now() } });
      const arrival = { name, lang, key, confirms: true };
      const seat = await post<Answers["Seat"]>(`/${state.peek().code}/players`, hostToken, arrival);
      if (!seat) return undefined;
      dispatch({ type: "keep", changes: { seat } });
      await refresh(store);
      return seat;
    },

    /** A round's whole results, or with `player` only that list's words. `asHost` lifts the masks. */
    async fetchRound(
      round: number,
      { player, asHost }: { player?: number | undefined; asHost: boolean },
    ): Promise<RoundView | undefined> {
      const { code, isTelevision } = state.peek();
      const token = asHost ? ownToken() : membershipOf(state.peek()).seat?.token;
      const address = tableAddress(`/${code}/rounds/${round}`, {
        player: player?.toString(),
        masked: asHost ? undefined : "1",
      });
      const reply = await call<RoundView>(address, isTelevision ? undefined : token);
      if (reply.kind === "failure") dispatch({ type: "cut-off", cause: reply.isLimited ? "limited" : undefined });
      return reply.kind === "answer" ? reply.body : undefined;
    },
  };
}

/** A host who also plays has two tokens. What the host's token owns is empty, and must not replace the player's words. */
function withoutOwn({ words: _words, late: _late, verdicts: _verdicts, found: _found, ...view }: TableView): TableView {
  return view;
}
