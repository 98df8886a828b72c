import { split } from "./files.ts";
import type { Rewrites } from "./recipe.ts";

/** A test for a recipe's list, in whose entries `*` is any letters and `(a|b|)` is a choice. */
export function matcher(list: string | undefined): (word: string) => boolean {
  const entries = split(list);
  const exact = new Set(entries.filter((entry) => !/[*(]/.test(entry)));
  const patterns = entries.filter((entry) => !exact.has(entry));
  if (patterns.length === 0) return (word) => exact.has(word);

  // Millions of words pass through here, and a leading `.*` would backtrack on each.
  const source = (pattern: string) => `${pattern}$`.replace(/^\*|\*\$$/g, "").replaceAll("*", ".*");
  const fromStart = patterns.filter((pattern) => !pattern.startsWith("*")).map(source);
  const anywhere = patterns.filter((pattern) => pattern.startsWith("*")).map(source);
  const tests = [fromStart.length > 0 ? `^(?:${fromStart.join("|")})` : "", anywhere.join("|")]
    .filter((each) => each !== "")
    .map((each) => new RegExp(each.replace(/\((?!\?)/g, "(?:")));
  return (word) => exact.has(word) || tests.some((test) => test.test(word));
}

/** Gives all that a recipe's rewrites make of a word. */
export function rewriter(rewrites: Rewrites = {}): (word: string) => string[] {
  const rules = Object.entries(rewrites).map(([end, ends]) => [new RegExp(`(?:${end})$`), ends.split("|")] as const);
  return (word) => rules.flatMap(([end, ends]) => (end.test(word) ? ends.map((each) => word.replace(end, each)) : []));
}
