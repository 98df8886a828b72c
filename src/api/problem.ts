import { Refusal, type RefusalCode } from "../refusal.ts";
import type { HttpTexts } from "../texts/http.ts";

/** No route reads a picture, so none answers `no-board`. */
export type ProblemCode =
  | Exclude<RefusalCode, "no-board">
  | "forbidden"
  | "not-found"
  | "method-not-allowed"
  | "wrong-phase"
  | "table-full"
  | "table-unavailable"
  | "internal-error";

/** With no `type`, RFC 9457 wants a problem's title to be its status's own phrase. */
export const PROBLEMS = {
  "bad-board": { status: 400, title: "Bad Request" },
  "bad-parameter": { status: 400, title: "Bad Request" },
  "unknown-language": { status: 400, title: "Bad Request" },
  forbidden: { status: 403, title: "Forbidden" },
  "not-found": { status: 404, title: "Not Found" },
  "method-not-allowed": { status: 405, title: "Method Not Allowed" },
  "wrong-phase": { status: 409, title: "Conflict" },
  "table-full": { status: 409, title: "Conflict" },
  "too-large": { status: 413, title: "Content Too Large" },
  "too-hard": { status: 422, title: "Unprocessable Content" },
  "too-many-requests": { status: 429, title: "Too Many Requests" },
  "internal-error": { status: 500, title: "Internal Server Error" },
  "dictionary-unavailable": { status: 503, title: "Service Unavailable" },
  "table-unavailable": { status: 503, title: "Service Unavailable" },
} as const satisfies Record<ProblemCode, { status: number; title: string }>;

/** An RFC 9457 problem document. */
export interface Problem {
  type: "about:blank";
  title: string;
  status: (typeof PROBLEMS)[ProblemCode]["status"];
  code: ProblemCode;
  detail: string;
}

/** A request that the app turns down, as a `Refusal` is input that the engine turns down. */
export class HttpRefusal extends Error {
  override readonly name = "HttpRefusal";

  constructor(
    readonly code: ProblemCode,
    readonly explain: (texts: HttpTexts) => string,
    readonly headers: Readonly<Record<string, string>> = {},
  ) {
    super(code);
  }
}

/** Any error as a problem in the reader's language. One that is no refusal is a bug: it is logged, never shown. */
export function problemOf(error: unknown, texts: HttpTexts): Problem {
  const isRefusal = error instanceof Refusal || error instanceof HttpRefusal;
  if (!isRefusal) console.error(error);
  const code = isRefusal && error.code !== "no-board" ? error.code : "internal-error";
  return { type: "about:blank", ...PROBLEMS[code], code, detail: isRefusal ? error.explain(texts) : texts.internal };
}
