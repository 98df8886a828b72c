import type { JSX } from "hono/jsx/jsx-runtime";
import type { Catalog } from "../server/store.ts";
import type { PageTexts } from "../texts/en/page.ts";
import type { Reader } from "../texts/readers.ts";

export type PageName = "front" | "play" | "score" | "credits";

/** The hashed files that a build made for the browser. */
export interface Bundles {
  /** The script that every page holds inline, and its hash for the content security policy. */
  readonly boot: { readonly code: string; readonly hash: string };
  /** By page name. */
  readonly styles: Readonly<Record<string, string>>;
  /** By page name and reader (`front-fr`): the entry, then the modules that it imports. */
  readonly scripts: Readonly<Record<string, readonly string[]>>;
  /** Every file that the service worker keeps. */
  readonly files: readonly string[];
  /** Differs whenever one of those files does. */
  readonly id: string;
}

/** What every view of a whole page is given. */
export interface PageContext {
  readonly reader: Reader;
  /** The address names the reader, so links and forms pass the choice on. */
  readonly chosen: boolean;
  readonly texts: PageTexts;
  readonly catalog: Catalog;
  readonly bundles: Bundles;
}

/** A page that is the same for every request. The build writes it to public/, once for each reader. */
export interface StaticPage {
  readonly name: PageName;
  render(context: PageContext): JSX.Element;
}
