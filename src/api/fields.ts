import * as v from "valibot";
import { excerpt } from "../engine/typed-text.ts";
import type { HttpTexts } from "../texts/http.ts";
import { READERS, type Reader } from "../texts/readers.ts";
import { HttpRefusal } from "./problem.ts";

export type Fields = Readonly<Record<string, unknown>>;

/** Checks a query or a JSON body against a schema, and refuses it with the first fault. */
export function readFields<Schema extends v.GenericSchema>(schema: Schema, fields: Fields): v.InferOutput<Schema> {
  const result = v.safeParse(schema, givenFields(fields), { abortEarly: true });
  if (result.success) return result.output;
  throw refusalOf(result.issues[0]);
}

/** The reader that a `ui` field names. Errors need one even when the field is itself the error. */
export function readerNamed(ui: unknown): Reader {
  return READERS.find((reader) => reader === ui) ?? "en";
}

/** A form sends the fields left empty too. An empty word list is kept, to be refused: it must not mean English. */
function givenFields(fields: Fields): Fields {
  const given: Record<string, unknown> = {};
  for (const name in fields) {
    const value = fields[name];
    if (value !== null && (value !== "" || name === "dictionary") && name !== "__proto__") given[name] = value;
  }
  return given;
}

/** It names the innermost field: "words" for the third word of the second player, and not the path to it. */
function refusalOf(issue: v.BaseIssue<unknown>): HttpRefusal {
  const keys = issue.path?.map(({ key }) => key) ?? [];
  const name = `${keys.filter((key) => typeof key === "string").at(-1) ?? ""}`;
  const isEntry = typeof keys.at(-1) === "number";
  if (issue.type === "max_length") {
    const limit = Number(issue.requirement);
    const sentence = typeof issue.input !== "string" ? "tooMany" : isEntry ? "entryTooLong" : "tooLong";
    return new HttpRefusal("too-large", (texts) => texts[sentence]({ name, limit }));
  }
  if (isEntry) {
    const sentence = issue.type === "string" ? "entryMustBeText" : "entryMustBeObject";
    return new HttpRefusal("bad-parameter", (texts) => texts[sentence]({ name }));
  }
  if (issue.input === undefined && name === "board") return new HttpRefusal("bad-board", (texts) => texts.emptyBoard);
  return new HttpRefusal("bad-parameter", (texts) => describe(issue, name, texts));
}

function describe(
  { type, input, expected, requirement }: v.BaseIssue<unknown>,
  name: string,
  texts: HttpTexts,
): string {
  if (input === undefined || type === "min_length") return texts.missing({ name });
  const value = typeof input === "object" && input ? (Array.isArray(input) ? "[…]" : "{…}") : excerpt(`${input}`);
  switch (type) {
    case "picklist":
      return texts.badChoice({ name, value, choices: (expected?.match(/[\w-]+/g) ?? []).join(", ") });
    case "boolean":
      return texts.badChoice({ name, value, choices: "true, false" });
    case "number":
    case "integer":
    case "min_value":
      return texts.badCount({ name, value });
    case "max_value":
      return texts.tooHigh({ name, limit: Number(requirement) });
    case "string":
      return texts.mustBeText({ name });
    case "array":
      return texts.mustBeList({ name });
    case "union":
      return texts.mustBeWords({ name });
    default:
      return texts.mustBeObject({ name });
  }
}
