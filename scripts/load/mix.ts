// A seeded mix of good and bad requests, each with the answer that the library gives for it.
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Asset, Catalog } from "../../src/api/data-store.ts";
import { withTiles } from "../../src/engine/board/with-tiles.ts";
import { roll } from "../../src/engine/game/dice.ts";
import { SeededRandom } from "../../src/engine/game/random.ts";
import { scoreSheet } from "../../src/engine/game/sheet.ts";
import { define } from "../../src/engine/meanings/define.ts";
import { LIST_NAMES } from "../../src/engine/search/query.ts";
import { RULE_NAMES } from "../../src/engine/search/rules.ts";
import { check, Dictionary, formatBoard, hint, solve } from "../../src/index.ts";
import { LANGUAGES } from "../../src/languages/index.ts";
import { ENGINE_TEXTS } from "../../src/texts/generated/engine.ts";
import { READERS } from "../../src/texts/readers.ts";
import { DATA, MEANINGS } from "../paths.ts";

export interface Exchange {
  method: "GET" | "POST" | "DELETE";
  path: string;
  body?: string;
  status: number;
  /** The whole answer, or a problem's code. */
  expected: unknown;
}

type Fields = Record<string, unknown>;

const readAsset = ({ key }: Asset) => readFileSync(join(DATA, key));

function get(route: string, fields: Fields, expected: unknown, status = 200): Exchange {
  const query = new URLSearchParams(
    Object.entries(fields).map(([name, value]): [string, string] => [name, `${value}`]),
  );
  return { method: "GET", path: `/api/${route}?${query}`, status, expected };
}

function post(route: string, fields: Fields, expected: unknown, status = 200): Exchange {
  return { method: "POST", path: `/api/${route}`, body: JSON.stringify(fields), status, expected };
}

/** Gives the mix's request of any number. */
export function createMix(catalog: Catalog, seed: string): (index: number) => Promise<Exchange> {
  const languages = LANGUAGES.map(({ code }) => ({
    lang: code,
    dictionary: Dictionary.fromBytes(readAsset(catalog.dictionaries[code] as Asset)),
  }));
  const tables = { byName: catalog.meanings, read: ({ key }: Asset) => readFile(join(MEANINGS, key)) };

  return async (index) => {
    const random = new SeededRandom(`${seed} ${index}`);
    const pick = <Item>(items: readonly Item[]) => items[random.below(items.length)] as Item;
    const { lang, dictionary } = pick(languages);
    const dice = { seed: `${seed} ${index}`, size: pick([4, 4, 4, 5, 6]), lang };
    const board = roll(dice);
    const ui = pick(READERS);
    const shared = { lang, rules: pick(RULE_NAMES), list: pick(LIST_NAMES), distinct: random.below(4) === 0 };
    const fields = { board: formatBoard(board), ui, ...shared };
    const options = { ...shared, texts: ENGINE_TEXTS[ui] };
    const words = [...solve(board, dictionary).words.map(({ word }) => word), "zzz", "ea"];
    const someWords = () => Array.from({ length: 12 }, () => pick(words));
    const word = pick([pick(words), `${pick(words)}s`]);
    const send = pick([get, get, get, post]);

    const share = random.below(100);
    if (share < 25) return send("solve", fields, solve(board, dictionary, options));
    if (share < 30)
      return send("solve", { ...fields, paths: 1 }, withTiles(solve(board, dictionary, { ...options, paths: true })));
    if (share < 45) {
      const prefix = word.slice(0, random.below(4));
      return send("hint", { ...fields, prefix }, withTiles(hint(board, dictionary, prefix, options)));
    }
    if (share < 60) return send("check", { ...fields, word }, withTiles(check(board, dictionary, word, options)));
    if (share < 70) return get("define", { word, lang, ui }, await define(word, { reader: ui, dictionary }, tables));
    if (share < 73) return get("board", dice, { board: fields.board, seed: dice.seed });
    if (share < 77) {
      const players = ["A", "B", "C"].map((name) => ({ name, words: someWords() }));
      return post("score", { ...fields, players }, scoreSheet(board, dictionary, players, options));
    }
    if (share < 80) {
      const own = someWords();
      return post("solve", { ...fields, dictionary: own }, solve(board, Dictionary.fromWords(own, { lang }), options));
    }
    return share === 99 && random.below(5) === 0 ? oversized() : pick(badRequests(fields));
  };
}

function badRequests(fields: Fields): Exchange[] {
  return [
    get("solve", { ...fields, board: "abcd-efgh-ijk-mnop" }, "bad-board", 400),
    get("hint", { ...fields, board: "0eet spag jnel verc" }, "bad-board", 400),
    get("solve", { ...fields, lang: "__proto__" }, "unknown-language", 400),
    get("solve", { ...fields, min: "-1" }, "bad-parameter", 400),
    get("check", fields, "bad-parameter", 400),
    get("solve", { ...fields, board: "a".repeat(17 * 17) }, "too-large", 413),
    post("score", { ...fields, players: Array(41).fill({ name: "A", words: [] }) }, "too-large", 413),
    { ...post("solve", fields, "bad-parameter", 400), body: '{"board":' },
    get("unknown", fields, "not-found", 404),
    { ...get("solve", fields, "method-not-allowed", 405), method: "DELETE" },
  ];
}

const oversized = () => post("solve", { board: "abcd", dictionary: "word ".repeat(110_000) }, "too-large", 413);
