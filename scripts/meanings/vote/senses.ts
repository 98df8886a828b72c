// Splits an English word into senses. Brief and Buchstabe both mean "letter", but the other languages translate them
// differently, so each founds a sense, and the words that agree with it join it.
import { type Choice, likeness, Votes, type Word } from "./graph.ts";
import { byLanguage, type Translations, type Translator } from "./translator.ts";

const MAX_SENSES = 5;

/** A word founds a sense if it is this frequent, this well translated and agrees less than this with every other. */
const FOUNDER = { zipf: 2.8, evidence: 3.5, agreement: 0.5 };

/** What the English word's own translations count for, against all of a sense's members. */
const OWN_VOTE = { first: 1, later: 0.2 };

/** A word that is translated by the English one. */
export interface Member {
  readonly word: Word;
  /** The English word's share of its votes. */
  readonly share: number;
  /** Only those whose first translation it is have a say. */
  readonly isFirst: boolean;
}

export interface Sense {
  readonly members: readonly Member[];
  readonly words: Translations;
}

interface Voter extends Member {
  readonly translations: Translations;
  readonly strength: number;
}

/** The first is the English word's own. */
export function sensesOf(english: Word, members: readonly Member[], translator: Translator): Sense[] {
  const own = translator.intoOthers(english);
  const voters = members.map((member): Voter => {
    const translations = member.isFirst ? translator.intoOthers(member.word) : new Map();
    return { ...member, translations, strength: member.share * likeness(english, member.word) };
  });
  voters.sort((a, b) => Number(b.isFirst) - Number(a.isFirst) || b.strength - a.strength);

  const founders = [own];
  const closestTo = (voter: Voter) => {
    const agreements = founders.map((founder) => agreementOf(voter, founder));
    // In doubt, a word has the first sense.
    const leads = agreements.map((agreement, at) => agreement + (at === 0 ? 0.1 : 0));
    return { at: leads.indexOf(Math.max(...leads)), agreement: Math.max(...agreements) };
  };
  for (const voter of voters) {
    const mayFound = voter.isFirst && voter.word.zipf >= FOUNDER.zipf && evidenceOf(voter) >= FOUNDER.evidence;
    if (mayFound && founders.length < MAX_SENSES && closestTo(voter).agreement < FOUNDER.agreement) {
      founders.push(new Map(voter.translations).set(voter.word.lang, [{ word: voter.word, weight: 1, families: 0 }]));
    }
  }

  // Most words have one sense, and then those without a say need no translations.
  const placeOf = (voter: Voter) =>
    closestTo(voter.isFirst ? voter : { ...voter, translations: translator.intoOthers(voter.word) }).at;
  const places = new Map(voters.map((voter) => [voter.word, founders.length > 1 ? placeOf(voter) : 0]));
  const settled = new Set(voters.flatMap(({ word, isFirst }) => (isFirst ? word : [])));
  return founders.map((_, at) => {
    const members = voters.filter(({ word }) => places.get(word) === at);
    const votes = votesOf(members, translator);
    for (const choices of own.values()) votes.count(choices, at === 0 ? OWN_VOTE.first : OWN_VOTE.later);
    const leaning = (word: Word) => {
      const place = places.get(word);
      if (place === undefined) return 1;
      return place === at ? (settled.has(word) ? 1.6 : 1.25) : 0.8;
    };
    return { members, words: byLanguage(votes.ranked(leaning)) };
  });
}

function votesOf(members: readonly Voter[], translator: Translator): Votes {
  const votes = new Votes();
  const voters = members.filter(({ isFirst }) => isFirst);
  const total = voters.reduce((sum, { strength }) => sum + strength, 0.5);
  for (const { translations, strength } of voters) {
    for (const choices of translations.values()) votes.count(choices, strength / total);
  }
  for (const { word, strength } of members) votes.count(translator.itself(word), 0.5 * strength);
  return votes;
}

const best = (choices: readonly Choice[]) => choices[0]?.weight ?? 0;

const evidenceOf = ({ translations }: Voter) => [...translations.values()].reduce((sum, each) => sum + best(each), 0);

/** From 0 to 1, how far a word's translations, and the word itself, are the first choices of a sense. */
function agreementOf(voter: Voter, founder: Translations): number {
  const standing = (word: Word) => {
    const choices = founder.get(word.lang) ?? [];
    const place = choices.findIndex((choice) => choice.word === word);
    return place <= 0 ? place + 1 : (0.5 * (choices[place]?.weight ?? 0)) / best(choices);
  };
  let [agreed, compared] = [standing(voter.word), 1];
  for (const [lang, choices] of voter.translations) {
    if (!founder.has(lang)) continue;
    agreed += Math.max(...choices.map(({ word, weight }) => weight * standing(word)));
    compared += best(choices);
  }
  return agreed / compared;
}
