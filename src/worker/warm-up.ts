import { Hono } from "hono";
import type { DataStore } from "../api/data-store.ts";
import { parseBoard } from "../engine/board/parse.ts";
import { Dictionary } from "../engine/lexicon/dictionary.ts";
import { MEANINGS_VERSION } from "../engine/meanings/sorted-table.ts";
import { DEFAULT_LANG } from "../languages/index.ts";
import { paintBoard } from "../picture/paint-board.ts";
import { pngFile } from "../picture/png.ts";
import type { AppEnv } from "../server/env.ts";
import { pageRoutes } from "../server/pages/routes.ts";

/** With spellings and a second script, so that every way of folding and spelling is compiled. */
const WORDS =
  "age ape clean cleaner gale lane lean leap nap open page pagé Pager panel pea quit rest site so tile toe кот ток";
const API_PATHS = [
  "/api/solve?board=oeetspagjnelverc",
  "/api/solve?board=snrt+oiel+equtt+rsat&rules=classic",
  "/api/solve?board=OEET-SPAG-JNEL-VERC&distinct=1",
  "/api/solve?board=OEET-SPAG-JNEL-VERQu&lang=en",
  "/api/solve?board=КОТА-ÅÑŁČ-PAGE-ЖЯЮЭ&lang=en",
  "/api/solve?board=кота+åñłč+page+жяюэ",
  "/api/solve?board=EEEE-EEPA-EEEG-LANE",
  "/api/solve?board=OEET-SP*G-JNEL-VERC&paths=1",
  "/api/hint?board=OEET-SPAG-JNEL-VERC&prefix=pa",
  "/api/check?board=OEET-SPAG-JNEL-VERC&word=pager",
  "/api/nudge?board=OEET-SPAG-JNEL-VERC&found=open&step=2&ui=fr",
  "/api/define?word=pager&ui=fr",
  "/api/board?seed=warm",
  "/api/image?board=OEET-SP_G-JNEL-VERQu&word=open&format=svg",
  "/api/board?date=2027-03-09",
];
const PAGE_PATHS = [
  "/b/OEET-SPAG-JNEL-VERC",
  "/b/OEET-SPAG-JNEL-VERC?word=pager&ui=fr",
  "/b/OEET-SPAG-JNEL-VERC?prefix=pa",
  "/b/OEET-SPAG-JNEL-VERC?prefix=&ui=fr",
  "/b/OEET-SPAG-JNEL-VERC?words=1&lang=de&ui=fr",
  "/b/КОТА-ЖЯЮЭ-КОТА-ЖЯЮЭ?word=кот&lang=ru",
];
/** It stands in for every table of meanings: pager is a form of pages, which means leaf, which is feuille. */
const MEANINGS = "leaf\tn|feuille\npager\tn|1s\npages\tn|leaf\n";
/** Its path has a stroke in each direction. */
const PICTURE = { board: parseBoard("OEET-SP_G-JNEL-VERQu"), path: [0, 1, 5, 4, 9, 12, 8, 5, 0, 4, 1] };
/** V8 first interprets a regular expression, and compiles it to machine code when it runs again. */
const ROUNDS = 3;

/**
 * Answers a few small requests while the isolate starts. V8 compiles each function when it first runs, which would
 * take most of the 10 ms that a request may use. Start-up has a second of its own.
 */
export async function warmUp(app: Hono<AppEnv>, store: DataStore): Promise<void> {
  const entries = WORDS.split(" ").map((word) => ({ word, basic: word.length < 5 }));
  const dictionary = Dictionary.fromBytes(Dictionary.fromWords(entries, { lang: DEFAULT_LANG }).toBytes());
  const table = new TextEncoder().encode(`meanings ${MEANINGS_VERSION} ${MEANINGS.length}\n${MEANINGS}`);
  const host = {
    store: { ...store, dictionary: async () => dictionary, bytes: async () => table },
    release: "warm-up",
  };
  // At start-up no response may have a body. So the API is made to answer 304, and a page fails once it is rendered.
  const requestFor = (path: string) => new Request(`https://localhost${path}`, { headers: { "If-None-Match": "*" } });
  const pages = new Hono<AppEnv>().route("/", pageRoutes).onError(() => new Response());
  for (let round = 0; round < ROUNDS; round++) {
    for (const path of PAGE_PATHS) await pages.fetch(requestFor(path), host);
    for (const path of API_PATHS) await app.fetch(requestFor(path), host);
    // No stream can run at start-up, so a PNG is made in its steps, with a few rows in place of the compressed ones.
    const { width, height, rows } = paintBoard(PICTURE);
    pngFile(width, height, rows.subarray(0, 10_000));
  }
}
