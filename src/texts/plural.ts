import type { Reader } from "./readers.ts";

/** Makes the function that writes "1 tile" and "3 tiles" in a language. `few` is for those with a third form. */
export function counter(reader: Reader) {
  let rules: Intl.PluralRules | undefined;
  return (n: number, one: string, other = `${one}s`, few = other): string => {
    rules ??= new Intl.PluralRules(reader);
    const forms: Partial<Record<Intl.LDMLPluralRule, string>> = { one, few };
    return `${n} ${forms[rules.select(n)] ?? other}`;
  };
}
