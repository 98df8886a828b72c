// What makes a WordNet sense fit for a child, and its definition short.
import type { WordNetSense } from "./wordnet.ts";

const MAX_GLOSS = 120;

/** A first clause that is shorter, such as "not fast", says little without the next. */
const SHORT_CLAUSE = 20;

const ADULT = new RegExp(
  [
    "\\bsexual|\\bsex (act|appeal|organ|with|part)|(have|had|having|for|involving|suggest|the) sex\\b(?! that)|sex-appeal|extramarital|\\bsexy|erotic|intercourse|genital|lewd|lustful",
    "lascivious|promiscu|seduc|harlot|adulter(y|ess|ous)|homosexual|effemina|mistress|buttocks|woman's breast",
    "obscene|vulgar|slur\\b|derogatory|disparaging|pejorative|offensive (term|name|slang|word)|term of abuse",
    "street name|slang (term|name)s? for|marijuana|narcotic drug|(attractive|unpleasant|ugly) (young )?(woman|girl)",
    "slang for|terms? for (a )?(young )?(woman|women)|subnormal|retarded|poor White|coarse term",
    "nakedness|breasts uncovered|hallucinogenic",
  ].join("|"),
  "i",
);

export function isFitForChild(sense: WordNetSense, isOffensive: (word: string) => boolean): boolean {
  const definition = definitionIn(sense.text);
  // One rude synonym proves little: the rooster has one.
  if (sense.isRude || sense.synonyms.filter(isOffensive).length > 1 || ADULT.test(definition)) return false;
  return !(definition.toLowerCase().match(/[a-z]+/g) ?? []).some(isOffensive);
}

/** The definition without its examples, its labels and, where it is long, its asides. */
export function shortGloss(text: string): string {
  const definition = definitionIn(text)
    .replace(/^\([^()]*\)[\s;]*(?=\w)/, "")
    .replace(/`([^`']*)'/g, "‘$1’");
  const [first = "", second] = definition.split(/;\s*(?![^(]*\))/);
  const clause = second && first.length < SHORT_CLAUSE ? `${first}; ${second}` : first;
  const plain = (clause.length > MAX_GLOSS / 2 ? clause.replace(/\s+\([^()]*\)/g, "") : clause).trim();
  if (plain.length <= MAX_GLOSS) return plain;
  const cut = plain.slice(0, MAX_GLOSS);
  const lastClause = /^(.{40,})(?:[,:]| (?:that|which|and|but|especially|usually|with|having) )/.exec(cut)?.[1];
  return lastClause?.replace(/( (and|or|but))+$/, "") ?? `${cut.slice(0, cut.lastIndexOf(" "))}…`;
}

function definitionIn(text: string): string {
  const definition = text.replace(/[;:,]?\s*(e\.g\.,?\s*)?".*/, "").replace(/[\s;]+$/, "");
  // WordNet means these innocently, of a beetle's wings and a parachute.
  return definition.replace(/\bhorny\b/g, "hornlike").replace(/\bretard(s?)\b/g, "slow$1");
}
