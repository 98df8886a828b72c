import { renderToString } from "preact-render-to-string";
import { findLanguage } from "../../languages/index.ts";
import { textsFor } from "../../texts/all.generated.ts";
import type { Reader } from "../../texts/readers.ts";
import { Layout, type LayoutProps } from "../../ui/components/layout.tsx";
import { type ListedDictionary, SiteContext } from "../../ui/site.ts";
import type { Catalog } from "../store.ts";

/** The site as the build and the Worker know it, with the texts of every area. */
export function serverSite({ dictionaries }: Catalog, reader: Reader, isReaderInAddress: boolean) {
  const listed = Object.entries(dictionaries).map(([lang, { name, key }]) => [
    lang,
    { name, key, ...spellingOf(lang) },
  ]);
  return {
    reader,
    isReaderInAddress,
    texts: textsFor(reader),
    dictionaries: Object.fromEntries(listed) as Record<string, ListedDictionary>,
  };
}

export type ServerSite = ReturnType<typeof serverSite>;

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
