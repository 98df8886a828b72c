import { Ajv2020 } from "ajv/dist/2020.js";
import { expect } from "vitest";

/** Checks against an OpenAPI document. A field that it does not name is a fault here, though clients must allow one. */
export function contractOf(document) {
  const closed = JSON.parse(JSON.stringify(document.components.schemas), (_, value) =>
    value?.type === "object" ? { ...value, additionalProperties: false } : value,
  );
  const ajv = new Ajv2020({ strict: true });
  for (const [name, schema] of Object.entries(closed)) ajv.addSchema(schema, name);

  return {
    expectAnswer(method, path, response, body) {
      const type = response.headers.get("Content-Type");
      const documented = document.paths[path][method.toLowerCase()].responses[response.status];
      expect(Object.keys(documented?.content ?? {}), `${method} ${path} ${response.status}`).toEqual([type]);
      ajv.validate(documented.content[type].schema.$ref.split("/").at(-1), body);
      expect(ajv.errors).toBeNull();
      if (!response.ok) expect(documented.description).toContain(body.code);
    },

    allowsRequest(method, path, fields) {
      const { parameters = [], requestBody } = document.paths[path][method.toLowerCase()];
      const properties = Object.fromEntries(parameters.map(({ name, schema }) => [name, schema]));
      const required = parameters.filter((each) => each.required).map(({ name }) => name);
      return ajv.validate(
        requestBody?.content["application/json"].schema ?? { type: "object", properties, required },
        fields,
      );
    },
  };
}
