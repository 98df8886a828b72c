interface Registered {
  /** What the language calls itself. */
  readonly name: string;
  /** Other codes that browsers send for it. */
  readonly aliases?: readonly string[];
}

/** The languages that the pages and messages come in. A reader's language is separate from the board's. */
const REGISTRY = {
  en: { name: "English" },
  fr: { name: "Français" },
  es: { name: "Español" },
  de: { name: "Deutsch" },
  it: { name: "Italiano" },
  nl: { name: "Nederlands" },
  pt: { name: "Português" },
  pl: { name: "Polski" },
  sv: { name: "Svenska" },
  da: { name: "Dansk" },
  nb: { name: "Norsk", aliases: ["no", "nn"] },
  cs: { name: "Čeština" },
  ro: { name: "Română", aliases: ["mo"] },
  hr: { name: "Hrvatski" },
  ca: { name: "Català" },
  ru: { name: "Русский" },
} as const satisfies Record<string, Registered>;

export type Reader = keyof typeof REGISTRY;

export const READERS = Object.keys(REGISTRY) as Reader[];

export const readerName = (reader: Reader): string => REGISTRY[reader].name;

/** The first of some language tags, such as `fr-CA` or `no`, that the pages come in. */
export function firstReader(tags: readonly unknown[]): Reader | undefined {
  return tags.map(readerOfTag).find(Boolean);
}

function readerOfTag(tag: unknown): Reader | undefined {
  const code = `${tag}`.toLowerCase().replace(/-.*/, "");
  return READERS.find((reader) => reader === code || (REGISTRY[reader] as Registered).aliases?.includes(code));
}
