import type { ComponentChild } from "preact";
import type { Area, Texts } from "../texts/generated/types.ts";

/** The hashed files that a build made for the browser. */
export interface Bundles {
  /** The script that every page runs before it is drawn. */
  readonly boot: string;
  /** By page name: the shared style sheet, then the page's own. */
  readonly styles: Readonly<Record<string, readonly string[]>>;
  /** By page name: the entry, then the chunks that it starts with. */
  readonly scripts: Readonly<Record<string, readonly string[]>>;
  /** By page name: the texts that it starts with. */
  readonly areas: Readonly<Record<string, readonly string[]>>;
  /** The script that answers without a server. */
  readonly deviceThread: string;
  /** By reader. Each area of texts is `AREA.js` in such a folder. */
  readonly textFolders: Readonly<Record<string, string>>;
  /** Differs whenever one of the files does. */
  readonly id: string;
}

/** The code of the files without which a page draws nothing, for a page that holds them itself. */
export interface Inlined {
  readonly boot: string;
  readonly style: string;
  /** Their hashes, as a Content-Security-Policy names them. */
  readonly sources: { readonly script: string; readonly style: string };
}

/** The picture that a messenger shows for a link. Its address is absolute. */
export interface PreviewImage {
  readonly url: string;
  readonly width: number;
  readonly height: number;
}

/** What the build or the Worker puts in a page's document. */
export interface PageContent {
  readonly title: string;
  readonly description: string;
  readonly image?: PreviewImage | undefined;
  /** The content of `<main>`. The page's script hydrates the same view with the same state. */
  readonly view: ComponentChild;
  /** For that script, if the state depends on the request. */
  readonly state?: unknown;
}

/** A page's style is `pages/NAME/style.css` and its script `pages/NAME/client/main.tsx`, if it has them. */
export interface Page {
  readonly name: string;
  /** Other sites may frame it. It runs the script and style of the page named here in a sandbox, and is never kept offline. */
  readonly framedPartOf?: string;
  /** The texts that its script starts with, besides `page`. */
  readonly areas: readonly Area[];
  /** The page before it knows an address or a device. The build writes it to public/ for each reader. */
  blank(texts: Texts, reader: string): PageContent;
}
