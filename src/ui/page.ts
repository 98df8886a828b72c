import type { ComponentChild } from "preact";
import type { Area, Texts } from "../texts/generated/types.ts";

/** The hashed files that a build made for the browser. */
export interface Bundles {
  /** The script that every page holds inline, and its hash for the content security policy. */
  readonly boot: { readonly code: string; readonly hash: string };
  /** By page name. */
  readonly styles: Readonly<Record<string, string>>;
  /** By page name and reader (`front-fr`): the entry, then the modules that it imports. */
  readonly scripts: Readonly<Record<string, readonly string[]>>;
  /** The web worker that holds the languages, by reader. */
  readonly deviceWorkers: Readonly<Record<string, string>>;
  /** Every script, style and icon. */
  readonly files: readonly string[];
  /** Those of the files that only one reader needs, by reader. */
  readonly readerFiles: Readonly<Record<string, readonly string[]>>;
  /** Differs whenever one of the files does. */
  readonly id: string;
}

/** What the build or the Worker puts in a page's document. */
export interface PageContent {
  readonly title: string;
  readonly description: string;
  /** The content of `<main>`. The page's script hydrates the same view with the same state. */
  readonly view: ComponentChild;
  /** For that script, if the state depends on the request. */
  readonly state?: unknown;
}

/** A page's style is `ui/pages/NAME/style.css`, and its script, if any, `browser/pages/NAME/main.tsx`. */
export interface Page {
  readonly name: string;
  /** The texts that its script starts with, besides `page`. */
  readonly areas: readonly Area[];
  /** The page before it knows an address or a device. The build writes it to public/ for each reader. */
  blank(texts: Texts, reader: string): PageContent;
}
