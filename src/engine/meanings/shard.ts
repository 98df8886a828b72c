// Meanings as they are stored: JSON files, each small enough to parse within a request.
import { Refusal } from "../../refusal.ts";
import type { Reader } from "../../texts/readers.ts";
import type { PartOfSpeech } from "./definition.ts";

/** Raise this when the layout of a shard changes. */
export const MEANINGS_VERSION = 1;

/** The language that has senses. The others have only pictures, and need fewer shards. */
export const GLOSSED_LANG = "en";

const GLOSSED_SHARDS = 128;
const PICTURED_SHARDS = 4;

/** Words that start alike share a shard, so an inflection mostly finds its lemma's senses there already. */
const SHARED_START = 5;

export interface Picture {
  readonly emoji: string;
  readonly names: Readonly<Partial<Record<Reader, string>>>;
}

/** The lemma (empty when it is the word itself), the indexes of the senses, and that of the picture. */
export type Listed = readonly [lemma: string, senses: readonly number[], picture?: number];

export interface Shard {
  readonly version: number;
  readonly senses: readonly (readonly [PartOfSpeech, gloss: string])[];
  readonly pictures: readonly Picture[];
  /** By the word as tiles spell it. */
  readonly words: Readonly<Record<string, Listed>>;
}

export function shardName(lang: string, word: string): string {
  let hash = 0;
  for (const letter of word.slice(0, SHARED_START)) hash = Math.imul(hash + letter.charCodeAt(0), 0x9e3779b1);
  return `${lang}-${(hash >>> 16) % (lang === GLOSSED_LANG ? GLOSSED_SHARDS : PICTURED_SHARDS)}`;
}

export function parseShard(bytes: Uint8Array): Shard {
  let shard: Partial<Shard> | null = null;
  try {
    shard = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    // Refused below, with every other kind of damage.
  }
  const version = shard?.version ?? MEANINGS_VERSION;
  if (version !== MEANINGS_VERSION) {
    throw new Refusal("dictionary-unavailable", (texts) => texts.unknownFormat(version, MEANINGS_VERSION));
  }
  const { senses, pictures, words } = shard ?? {};
  if (!senses || !pictures || !words) throw new Refusal("dictionary-unavailable", (texts) => texts.damaged);
  return { version, senses, pictures, words };
}
