import * as v from "valibot";
import { RULE_NAMES } from "../../engine/search/rules.ts";

export const Integer = v.pipe(v.number(), v.safeInteger());
export const Count = v.pipe(Integer, v.minValue(0));

export const TimerSchema = v.object({ length: v.nullable(Count), spent: Count, since: v.nullable(Integer) });

export const RulesSchema = v.object({ rules: v.picklist(RULE_NAMES), min: v.optional(Count), distinct: v.boolean() });

/** The stored data if it has the shape, and nothing if it is damaged. */
export function reviver<Value>(schema: v.GenericSchema<unknown, Value>): (data: unknown) => Value | undefined {
  return (data) => {
    const result = v.safeParse(schema, data);
    return result.success ? result.output : undefined;
  };
}

export const Tile = v.pipe(v.string(), v.regex(/^(\p{L}\p{M}*){0,2}$/u));

/** A board whose tiles fill its rows and columns. */
export function gridOf<Cell>(tile: v.GenericSchema<unknown, Cell>) {
  return v.pipe(
    v.object({ rows: Count, columns: Count, tiles: v.array(tile) }),
    v.check(({ rows, columns, tiles }) => tiles.length > 0 && tiles.length === rows * columns),
  );
}
