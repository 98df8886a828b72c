import { RULE_NAMES } from "../engine/search/rules.ts";

/** The choices in a form's `RuleFields`. */
export function rulesIn(fields: FormData) {
  return {
    rules: RULE_NAMES.find((name) => name === fields.get("rules")) ?? "letters",
    min: fields.get("min") ? Number(fields.get("min")) : undefined,
    distinct: fields.has("distinct"),
  };
}
