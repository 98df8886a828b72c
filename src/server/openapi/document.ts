import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import type * as v from "valibot";
import { PROBLEMS } from "../../api/problem.ts";
import { FIELDS, OPERATIONS, type Operation } from "./operations.ts";
import { RESPONSES } from "./responses.ts";
import { TABLE_OPERATIONS } from "./table-operations.ts";
import { TABLE_RESPONSES } from "./table-responses.ts";

const DESCRIPTION = [
  "Solve, hint, check, score and roll Boggle boards, and play at a live table. No key is needed, and any origin may call.",
  "A flag also takes `1`, `0` and `on`, and an empty or null field counts as not given.",
].join(" ");

const content = (type: string, name: Operation["response"]) => ({
  [type]: { schema: { $ref: `#/components/schemas/${name}` } },
});

const PICTURE = { "image/png": {}, "image/svg+xml": {} };

/** The API in OpenAPI 3.1. The build writes it as a static file. */
export const openApiDocument = {
  openapi: "3.1.0",
  info: { title: "Boggle Buddy", version: "1", description: DESCRIPTION, license: { name: "MIT", identifier: "MIT" } },
  servers: [{ url: "/" }],
  security: [],
  paths: describePaths(),
  components: {
    schemas: Object.fromEntries(
      Object.entries({ ...RESPONSES, ...TABLE_RESPONSES }).map(([name, schema]) => [name, convert(schema)]),
    ),
    securitySchemes: { token: { type: "http", scheme: "bearer", description: "A table's host or player token" } },
  },
};

function describePaths() {
  const paths: Record<string, Record<string, unknown>> = {};
  for (const operation of [...OPERATIONS, ...TABLE_OPERATIONS]) {
    paths[operation.path] = { ...paths[operation.path], [operation.method]: describeOperation(operation) };
  }
  return paths;
}

function describeOperation(operation: Operation) {
  const { id, method, path, summary, request, response, status = 200, token } = operation;
  const fields = request && describeFields(request, operation.fields);
  const isCached = method === "get" && response !== "Health" && !token;
  const parameters = [...pathParameters(path), ...(fields && method === "get" ? asParameters(fields) : [])];
  const requestBody = {
    required: Boolean(fields?.required?.length),
    content: { "application/json": { schema: fields } },
  };
  return {
    operationId: id,
    summary,
    ...(token && { security: token === "required" ? [{ token: [] }] : [{}, { token: [] }] }),
    ...(parameters.length > 0 && { parameters }),
    ...(method === "post" && { requestBody }),
    responses: {
      [status]: {
        description: summary,
        content: response === "Picture" ? PICTURE : content("application/json", response),
      },
      ...(isCached && { 304: { description: "The answer that `If-None-Match` names still holds" } }),
      ...describeProblems(operation.problems ?? (request ? [400, 413, 422, 429, 503] : [429])),
    },
  };
}

function describeFields(request: v.GenericSchema, own: Operation["fields"]): JsonSchema {
  const schema = convert(request);
  for (const [name, property] of Object.entries(schema.properties ?? {})) {
    Object.assign(property, own?.[name] ?? FIELDS[name as keyof typeof FIELDS]);
  }
  return schema;
}

function pathParameters(path: string) {
  return Array.from(path.matchAll(/\{(\w+)\}/g), ([, name]) => {
    return { name, in: "path", required: true, schema: { type: name === "code" ? "string" : "integer" } };
  });
}

function asParameters({ properties = {}, required = [] }: JsonSchema) {
  return Object.entries(properties).map(([name, property]) => {
    const { description, ...schema } = property as JsonSchema;
    return { name, in: "query", description, required: required.includes(name), schema };
  });
}

function describeProblems(statuses: readonly number[]) {
  const describe = (status: number) => ({
    description: Object.entries(PROBLEMS)
      .flatMap(([code, problem]) => (problem.status === status ? `\`${code}\`` : []))
      .join(", "),
    ...((status === 429 || status === 503) && {
      headers: { "Retry-After": { description: "In seconds", schema: { type: "integer" } } },
    }),
    content: content("application/problem+json", "Problem"),
  });
  return Object.fromEntries(statuses.map((status) => [status, describe(status)]));
}

/** The output side has each field's real type: a boolean, where the input is any of a flag's spellings. */
function convert(schema: v.GenericSchema): JsonSchema {
  const { $schema: _, ...converted } = toJsonSchema(schema, { target: "draft-2020-12", typeMode: "output" });
  return converted;
}
