// The shapes of what games keep in the browser's storage.
import * as v from "valibot";
import { RULE_NAMES } from "../engine/search/rules.ts";

export const integer = v.pipe(v.number(), v.safeInteger());
export const count = v.pipe(integer, v.minValue(0));
/** A time that a `Date` can hold. */
export const moment = v.pipe(count, v.maxValue(8.64e15));

export const timerSchema = v.object({ length: v.nullable(count), spent: count, since: v.nullable(integer) });

export const rulesSchema = v.object({ rules: v.picklist(RULE_NAMES), min: v.optional(count), distinct: v.boolean() });
