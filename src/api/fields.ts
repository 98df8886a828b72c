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

function refusalOf(issue: v.BaseIssue<unknown>): HttpRefusal {
  const name = v.getDotPath(issue) ?? "";
  if (issue.type === "max_length") {
    const limit = Number(issue.requirement);
    const isText = typeof issue.input === "string";
    return new HttpRefusal("too-large", (texts) => (isText ? texts.tooLong : texts.tooMany)({ name, limit }));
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
