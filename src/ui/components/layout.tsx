import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import { findLanguage } from "../../languages/index.ts";
import { READERS, type Reader } from "../../texts/readers.ts";
import { pagePath } from "../address.ts";
import type { PageContext, PageName } from "../context.ts";

const NAME = "Boggle Buddy";

const READER_NAMES: Readonly<Record<Reader, string>> = {
  en: "English",
  fr: "Français",
  es: "Español",
  de: "Deutsch",
  it: "Italiano",
  nl: "Nederlands",
};

interface LayoutProps {
  context: PageContext;
  page: PageName;
  title: string;
  description: string;
  /** This page's address in a reader's language. By default, that of the static page. */
  addressIn?: ((reader: Reader) => string) | undefined;
  children?: Child;
}

export function Layout(props: LayoutProps) {
  const { context, page, addressIn = (reader) => pagePath(page, reader), children } = props;
  const { reader, texts, catalog } = context;
  const dictionaries = Object.entries(catalog.dictionaries).map(([lang, { key }]) => {
    const { code, alphabet, respell } = findLanguage(lang) ?? {};
    return [lang, { key, language: code && { code, alphabet, respell } }];
  });
  const link = (to: PageName, text: string) => (
    <a href={pathIn(context, to)} aria-current={to === page && !props.addressIn ? "page" : undefined}>
      {text}
    </a>
  );
  return (
    <>
      {raw("<!doctype html>")}
      <html lang={reader}>
        <Head {...props} />
        <body data-dictionaries={JSON.stringify(Object.fromEntries(dictionaries))}>
          <header>
            <a class="brand" href={pathIn(context, "front")} translate="no">
              {NAME}
            </a>
            <nav aria-label={texts.pages}>
              {link("play", texts.play)}
              {link("score", texts.score)}
            </nav>
          </header>
          <main>{children}</main>
          <footer>
            <nav class="readers" aria-label={texts.readerMenu} translate="no">
              {READERS.map((each) => (
                <a
                  href={addressIn(each)}
                  lang={each}
                  hreflang={each}
                  aria-current={each === reader ? "true" : undefined}
                >
                  {READER_NAMES[each]}
                </a>
              ))}
            </nav>
            {link("credits", texts.credits)}
          </footer>
        </body>
      </html>
    </>
  );
}

/** A static page's path that keeps the reader's choice of language. */
export function pathIn({ reader, chosen }: PageContext, page: PageName): string {
  return pagePath(page, chosen ? reader : undefined);
}

function Head({ context: { reader, bundles }, page, title, description }: LayoutProps) {
  return (
    <head>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content" />
      <title>{`${title} · ${NAME}`}</title>
      <script data-modules={bundles.scripts[`${page}-${reader}`]?.join(" ")}>{raw(bundles.boot.code)}</script>
      <link rel="stylesheet" href={bundles.styles[page]} />
      <meta name="description" content={description} />
      <meta property="og:site_name" content={NAME} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta name="theme-color" content="#f7f3ea" media="(prefers-color-scheme: light)" />
      <meta name="theme-color" content="#12181b" media="(prefers-color-scheme: dark)" />
      <link rel="icon" href="/icon.svg" />
      <link rel="apple-touch-icon" href="/icon-192.png" />
      <link rel="manifest" href="/manifest.webmanifest" />
    </head>
  );
}
