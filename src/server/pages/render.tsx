import { renderToString } from "preact-render-to-string";
import type { Catalog } from "../../api/data-store.ts";
import { ENGLISH, pairOf } from "../../engine/meanings/table-names.ts";
import { findLanguage } from "../../languages/index.ts";
import { textsFor } from "../../texts/generated/all.ts";
import type { Reader } from "../../texts/readers.ts";
import { Layout, type LayoutProps } from "../../ui/layout.tsx";
import { type ListedDictionary, type Listings, listedFor, type Site, SiteContext } from "../../ui/site.ts";

export function listingsOf({ dictionaries, meanings }: Catalog): Listings {
  const listings = Object.entries(dictionaries).map(([lang, { name }]) => [
    lang,
    { name, ...spellingOf(lang), hasMeanings: pairOf(meanings, lang, ENGLISH) !== undefined },
  ]);
  return Object.fromEntries(listings);
}

/** The site as the build and the Worker know it, with the texts of every area. */
export function serverSite(catalog: Catalog, reader: Reader, isReaderInAddress: boolean) {
  return { reader, isReaderInAddress, texts: textsFor(reader), dictionaries: listedFor(reader, listingsOf(catalog)) };
}

export type ServerSite = ReturnType<typeof serverSite> & Pick<Site, "meanings">;

function spellingOf(lang: string): Pick<ListedDictionary, "language" | "qIsQu"> {
  const language = findLanguage(lang);
  if (!language) return {};
  const { code, alphabet, respell, dice } = language;
  return { language: { code, alphabet, ...(respell && { respell }) }, qIsQu: dice[4].includes("Qu") };
}

export function renderPage(site: ServerSite, layout: LayoutProps): string {
  const page = (
    <SiteContext.Provider value={site}>
      <Layout {...layout} />
    </SiteContext.Provider>
  );
  return `<!DOCTYPE html>${renderToString(page)}`;
}
