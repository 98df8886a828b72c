import type { Texts } from "../../texts/generated/types.ts";

export interface Example {
  /** Its heading in the `programmers` texts. */
  readonly name: keyof Texts["programmers"]["examples"];
  readonly path: string;
  /** JSON. With it, the example is a POST. */
  readonly body?: string;
}

const board = "OEET-SPAG-JNEL-VERC";
/** The board of the seed "chat". */
const botBoard = "TEAV-KCOT-AHII-IEQuD";
const players = [
  { name: "North", words: ["open", "cleaner"] },
  { name: "South", words: ["open"] },
];

export const EXAMPLES: readonly Example[] = [
  { name: "check", path: `/api/check?board=${board}&word=pager` },
  { name: "hint", path: `/api/hint?board=${board}&prefix=cle` },
  { name: "nudge", path: `/api/nudge?board=${board}&found=pen&step=2&ui=fr` },
  { name: "solve", path: `/api/solve?board=${board}&min=7&list=common` },
  { name: "define", path: "/api/define?word=pomme&lang=fr" },
  { name: "roll", path: "/api/board?size=5&lang=es" },
  { name: "picture", path: `/api/image?board=${board}&word=clean` },
  { name: "botAsks", path: "/api/board?seed=chat" },
  { name: "botAnswers", path: `/api/solve?board=${botBoard}&list=common&order=longest&limit=3` },
  { name: "ownWords", path: "/api/solve", body: JSON.stringify({ board, dictionary: ["open", "opera"] }) },
  { name: "score", path: "/api/score", body: JSON.stringify({ board, rules: "classic", players }) },
];

const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

export function curlOf({ path, body }: Example, origin: string): string {
  if (path.startsWith("/api/image"))
    return `curl ${quoted(origin + path)} -o board.${/format=svg/.test(path) ? "svg" : "png"}`;
  return `curl ${quoted(origin + path)}${body === undefined ? "" : ` -d ${quoted(body)}`}`;
}

/** JSON with a line for each field, and a list of plain values on one line. */
export function readable(json: unknown): string {
  return JSON.stringify(json, null, 2).replace(/\[\n[^[\]{}]*\]/g, (list) =>
    list.replace(/(,?)\n */g, (_, comma) => comma && ", "),
  );
}
