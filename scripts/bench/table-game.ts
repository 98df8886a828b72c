// A game at a live table, played as phones play it: actions over HTTP, and a WebSocket for each player.
import { setTimeout as sleep } from "node:timers/promises";
import { fetch as fetchSocket } from "miniflare";
import type { TableView } from "../../src/engine/game/table/view.ts";

export interface Game {
  readonly players: number;
  readonly rounds: number;
  readonly seconds: number;
  /** How many requests bring a player's words in each round. The last is sent half a second before the end. */
  readonly deliveries: number;
}

export interface Outcome {
  readonly code: string;
  /** For each round, the milliseconds from its end until the last phone had the results. */
  readonly waits: number[];
  readonly sent: number;
  /** Words that a slow machine delivered over 5 s after the end. The table keeps them for the host. */
  readonly late: number;
  readonly lost: number;
}

export const WORDS_PER_LIST = 20;
const LAST_DELIVERY_MS = 500;
const PATIENCE_MS = 60_000;

export async function playGame(url: string, game: Game): Promise<Outcome> {
  async function call<Answer = TableView>(path: string, token?: string, body?: object): Promise<Answer> {
    const headers: Record<string, string> = token ? { Authorization: `Bearer ${token}` } : {};
    const send = () => fetch(url + path, { headers, ...(body && { method: "POST", body: JSON.stringify(body) }) });
    // A request can meet an idle connection closing. A browser sends it again too.
    const response = await send().catch(send).catch(send);
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return (await response.json()) as Answer;
  }

  const settings = { rules: "classic", time: game.seconds };
  const { code, hostToken } = await call<{ code: string; hostToken: string }>("/api/tables", undefined, settings);
  const table = `/api/tables/${code}`;
  const phones = [];
  for (let place = 0; place < game.players; place++) {
    const { token } = await call<{ token: string }>(`${table}/players`, undefined, {
      name: `Player ${place}`,
      key: `${place}`,
    });
    phones.push({ token, ...(await listen(`${url}${table}/live`)) });
  }

  const outcome = { code, waits: [] as number[], sent: 0, late: 0, lost: 0 };
  for (let round = 1; round <= game.rounds; round++) {
    const { board, now, endsAt } = await call(`${table}/rounds`, hostToken, { round, size: 4 });
    const solved = await call<{ words: { word: string }[] }>(`/api/solve?board=${board}&rules=classic`);
    const lists = phones.map((_, place) => listOf(place, solved.words));
    const arrivals = phones.map(async ({ token, results }, place) => {
      const arrival = results(round);
      const size = WORDS_PER_LIST / game.deliveries;
      for (let delivery = 0; delivery < game.deliveries; delivery++) {
        const share = (delivery + (place + 1) / game.players) / game.deliveries;
        await sleep(now + share * (Number(endsAt) - LAST_DELIVERY_MS - now) - Date.now());
        await call(`${table}/words`, token, {
          round,
          words: lists[place]?.slice(delivery * size, (delivery + 1) * size),
        });
      }
      return arrival;
    });
    outcome.waits.push(Math.max(...(await Promise.all(arrivals))) - Number(endsAt));

    const { sheet, lists: kept } = await call(table);
    for (const [place, list] of lists.entries()) {
      const counted = new Set(sheet?.players[place]?.words.map(({ word }) => word));
      outcome.sent += list.length;
      const late = kept?.[place]?.late ?? [];
      outcome.late += late.length;
      outcome.lost += list.filter((word) => !counted.has(word) && !late.includes(word)).length;
    }
  }
  for (const { close } of phones) close();
  return outcome;
}

/** Words of the board, which overlap with the neighbours' lists, and two wrong guesses. */
function listOf(place: number, solved: readonly { word: string }[]): string[] {
  const right = Array.from(
    { length: WORDS_PER_LIST - 2 },
    (_, index) => solved[(7 * place + index) % solved.length]!.word,
  );
  return [...right, `${right[0]}qq`, `${right[1]}zz`];
}

async function listen(url: string) {
  const { webSocket } = await fetchSocket(url, { headers: { Upgrade: "websocket" } });
  if (!webSocket) throw new Error(`${url} opened no WebSocket.`);
  let onView = (_: string) => {};
  webSocket.addEventListener("message", ({ data }) => onView(`${data}`));
  webSocket.accept();
  return {
    close: () => webSocket.close(),
    /** When a round's sheet arrived. Each phone would parse its own, so this process does not parse all 600. */
    results: (round: number) =>
      new Promise<number>((resolve, reject) => {
        onView = (view) => view.includes(`"round":${round},`) && view.includes('"sheet":') && resolve(Date.now());
        setTimeout(() => reject(new Error("A phone got no results.")), PATIENCE_MS).unref();
      }),
  };
}
