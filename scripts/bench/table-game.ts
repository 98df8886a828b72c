// A game at a live table of three languages, played as phones play it.
import { setTimeout as sleep } from "node:timers/promises";
import type { Answers } from "../../src/api/tables/moves.ts";
import type { RoundView } from "../../src/engine/game/table/view.ts";
import { type Caller, Phone, type Wire } from "./table-phone.ts";

export interface Game {
  readonly players: number;
  readonly rounds: number;
  readonly seconds: number;
  /** How many requests bring a player's words in each round. The last is sent half a second before the end. */
  readonly deliveries: number;
  readonly wire: Wire;
  /** How long the table looks at each round's results. */
  readonly pauseSeconds?: number;
}

export interface Outcome {
  readonly code: string;
  /** For each round, the milliseconds from its end until the last phone had the results. */
  readonly waits: number[];
  readonly sent: number;
  /** Words that came after the results. The table keeps them for the host. */
  readonly late: number;
  readonly lost: number;
}

export const WORDS_PER_LIST = 20;
/** The first is the table's. Their tiles are spelled alike, so the sheet has each word as it was sent. */
const LANGUAGES = ["fr", "sv", "de"];
const LAST_DELIVERY_MS = 500;

export async function playGame(caller: Caller, game: Game): Promise<Outcome> {
  const settings = { lang: LANGUAGES[0], rules: "classic", time: game.seconds };
  const { code, hostToken } = await caller.call<Answers["NewTable"]>("/api/tables", undefined, settings);
  const table = `/api/tables/${code}`;
  const phones: Phone[] = [];
  for (let place = 0; place < game.players; place++) {
    const joining = { name: `Player ${place}`, key: `${place}`, lang: LANGUAGES[place % LANGUAGES.length] };
    const phone = new Phone(caller, table, await caller.call(`${table}/players`, undefined, joining));
    await phone.follow(game.wire);
    phones.push(phone);
  }

  const outcome = { code, waits: [] as number[], sent: 0, late: 0, lost: 0 };
  for (let round = 1; round <= game.rounds; round++) {
    const { board, now, endsAt } = await caller.call(`${table}/rounds`, hostToken, { round, size: 4 });
    const solve = (lang: string) => caller.call<Solved>(`/api/solve?board=${board}&rules=classic&lang=${lang}`);
    const solved = await Promise.all(LANGUAGES.map(solve));
    const lists = phones.map((_, place) => listOf(place, solved));
    const arrivals = phones.map(async (phone, place) => {
      const size = WORDS_PER_LIST / game.deliveries;
      for (let delivery = 0; delivery < game.deliveries; delivery++) {
        const share = (delivery + (place + 1) / game.players) / game.deliveries;
        await sleep(now + share * (Number(endsAt) - LAST_DELIVERY_MS - now) - Date.now());
        await phone.say({ round, words: lists[place]?.slice(delivery * size, (delivery + 1) * size) ?? [] });
      }
      await sleep(Number(endsAt) - Date.now());
      const [arrival] = await Promise.all([phone.results(round), phone.say({ round, done: true })]);
      await phone.openList(round);
      return arrival;
    });
    outcome.waits.push(Math.max(...(await Promise.all(arrivals))) - Number(endsAt));

    const { sheet, lists: kept } = await caller.call<RoundView>(`${table}/rounds/${round}`, hostToken);
    for (const [place, list] of lists.entries()) {
      const counted = new Set(sheet?.players[place]?.words.map(({ word }) => word));
      outcome.sent += list.length;
      const late = kept?.[place]?.late ?? [];
      outcome.late += late.length;
      outcome.lost += list.filter((word) => !counted.has(word) && !late.includes(word)).length;
    }
    await sleep(1000 * (game.pauseSeconds ?? 0));
  }
  for (const phone of phones) phone.stop();
  return outcome;
}

interface Solved {
  readonly words: readonly { readonly word: string }[];
}

/** Words of the player's language, which overlap with the neighbours' lists, three of another and two wrong guesses. */
function listOf(place: number, solved: readonly Solved[]): string[] {
  const right = Array.from({ length: WORDS_PER_LIST - 2 }, (_, index) => {
    const { words } = solved[(place + (index < 3 ? 1 : 0)) % solved.length] as Solved;
    return words[(7 * place + index) % words.length]?.word as string;
  });
  return [...right, `${right[0]}qq`, `${right[1]}zz`];
}
