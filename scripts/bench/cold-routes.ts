// A test holds this list to the Worker's GET routes. A table's own work runs in its Durable Object, which has 30 s.

export interface Visit {
  readonly lang: string;
  readonly ui: string;
  readonly round: number;
  readonly board: string;
  /** An everyday word on the board. */
  readonly word: string;
  /** Of the language's packed dictionary. */
  readonly key: string;
}

const terms = ({ lang, ui }: Visit) => `lang=${lang}&ui=${ui}`;
const search = (visit: Visit) => `board=${visit.board}&${terms(visit)}`;
const page = (visit: Visit) => `/b/${visit.board}?${terms(visit)}`;

export const COLD_ROUTES: Readonly<Record<string, (visit: Visit) => string>> = {
  "/b/BOARD": page,
  "/b/BOARD with a word": (visit) => `${page(visit)}&word=${visit.word}`,
  "/b/BOARD with a hint": (visit) => `${page(visit)}&prefix=${visit.word.slice(0, 1)}`,
  "/b/BOARD with its list": (visit) => `${page(visit)}&words=1`,
  "/game": (visit) => `/game?${search(visit)}&beat=20`,
  "/table/CODE": ({ ui }) => `/table/FKLMQRTWX?ui=${ui}`,
  "/api/solve": (visit) => `/api/solve?${search(visit)}`,
  "/api/hint": (visit) => `/api/hint?${search(visit)}`,
  "/api/check": (visit) => `/api/check?${search(visit)}&word=${visit.word}`,
  "/api/nudge": (visit) => `/api/nudge?${search(visit)}`,
  "/api/define": (visit) => `/api/define?word=${visit.word}&${terms(visit)}`,
  "/api/board": (visit) => `/api/board?date=2027-01-0${1 + visit.round}&${terms(visit)}`,
  "/api/image": (visit) => `/api/image?${search(visit)}`,
  "/api/languages": () => "/api/languages",
  "/api/health": () => "/api/health",
  "/data/KEY": ({ key }) => `/data/${key}`,
};
