import { renderToString } from "preact-render-to-string";
import type { Catalog } from "../../api/data-store.ts";
import { pairOf } from "../../engine/meanings/table-names.ts";
import { findLanguage } from "../../languages/index.ts";
import { textsFor } from "../../texts/generated/all.ts";
import type { Reader } from "../../texts/readers.ts";
import { Layout, type LayoutProps } from "../../ui/layout.tsx";
import { type ListedDictionary, type Site, SiteContext } from "../../ui/site.ts";

/** The site as the build and the Worker know it, with the texts of every area. */
export function serverSite({ dictionaries, meanings }: Catalog, reader: Reader, isReaderInAddress: boolean) {
  const listed = Object.entries(dictionaries).map(([lang, { name }]) => [
    lang,
    { name, ...spellingOf(lang), ...translationsOf(meanings, lang, reader) },
  ]);
  return {
    reader,
    isReaderInAddress,
    texts: textsFor(reader),
    dictionaries: Object.fromEntries(listed) as Record<string, ListedDictionary>,
  };
}

export type ServerSite = ReturnType<typeof serverSite> & Pick<Site, "meanings">;

function spellingOf(lang: string): Pick<ListedDictionary, "language" | "qIsQu"> {
  const language = findLanguage(lang);
  if (!language) return {};
  const { code, alphabet, respell, dice } = language;
  return { language: { code, alphabet, ...(respell && { respell }) }, qIsQu: dice[4].includes("Qu") };
}

function translationsOf(tables: Catalog["meanings"], lang: string, reader: Reader): Pick<ListedDictionary, "into"> {
  const into = pairOf(tables, lang, reader)?.into;
  return into === undefined || into === lang ? {} : { into };
}

export function renderPage(site: ServerSite, layout: LayoutProps): string {
  const page = (
    <SiteContext.Provider value={site}>
      <Layout {...layout} />
    </SiteContext.Provider>
  );
  return `<!DOCTYPE html>${renderToString(page)}`;
}
