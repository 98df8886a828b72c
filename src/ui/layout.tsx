// A page's document around its view. No script hydrates this part, so none carries its code or texts.

import { pagePath } from "../api/address.ts";
import { READERS, type Reader, readerName } from "../texts/readers.ts";
import { UNTRANSLATED } from "./attributes.ts";
import { Icon, type IconName } from "./icon.tsx";
import type { Bundles, Inlined, PageContent } from "./page.ts";
import { useSite, useTexts } from "./site.ts";

const NAME = "Boggle Buddy";

interface MenuItem {
  /** Its key in the `frame` texts. */
  readonly label: "check" | "play" | "together" | "teach";
  readonly icon: IconName;
  /** The page that it opens, then the others that belong under it. */
  readonly pages: readonly [string, ...string[]];
}

const MENU: readonly MenuItem[] = [
  { label: "check", icon: "search", pages: ["front"] },
  { label: "play", icon: "dice", pages: ["play", "words"] },
  { label: "together", icon: "people", pages: ["table", "score"] },
  { label: "teach", icon: "teach", pages: ["make", "print"] },
];

export interface LayoutProps extends PageContent {
  /** The page whose style and script it takes. */
  page: string;
  bundles: Bundles;
  inlined?: Inlined | undefined;
  /** This page's address in a reader's language. By default, that of the static page. */
  addressIn?: ((reader: Reader) => string) | undefined;
}

export function Layout(props: LayoutProps) {
  const { page, view, state, addressIn } = props;
  const { reader, isReaderInAddress } = useSite();
  const texts = useTexts("frame");
  const pathOf = (to: string) => pagePath(to, isReaderInAddress ? reader : undefined);
  const link = ({ label, icon, pages }: MenuItem) => (
    <a
      key={label}
      href={pathOf(pages[0])}
      data-to-front={pages[0] === "front" || undefined}
      aria-current={pages[0] === page ? "page" : pages.includes(page) || undefined}
    >
      <Icon name={icon} />
      {texts[label]}
    </a>
  );
  return (
    <html lang={reader}>
      <Head {...props} />
      <body
        data-build={props.bundles.id}
        data-texts={props.bundles.textFolders[reader]}
        data-thread={props.bundles.deviceThread}
      >
        <header>
          <a class="brand" href={pathOf("front")} data-to-front {...UNTRANSLATED}>
            <img src="/icon.svg" alt="" width="28" height="28" />
            <span>{NAME}</span>
          </a>
          <nav class="menu" aria-label={texts.pages}>
            {MENU.map(link)}
          </nav>
          <ReaderMenu addressIn={addressIn ?? ((each) => pagePath(page, each))} />
        </header>
        <main>{view}</main>
        <footer>
          <a href={pathOf("api")}>API</a>
          <a href={pathOf("credits")}>{texts.credits}</a>
        </footer>
        {state !== undefined && (
          <script id="state" type="application/json" {...unescaped(JSON.stringify(state).replaceAll("<", "\\u003c"))} />
        )}
      </body>
    </html>
  );
}

/** A script's or a style's text is not HTML, so escaping it as HTML would change it. */
const unescaped = (text: string) => ({ dangerouslySetInnerHTML: { __html: text } });

/** Links in a fold rather than a `<select>`, so that it works with scripts off. */
function ReaderMenu({ addressIn }: { addressIn(reader: Reader): string }) {
  const { reader } = useSite();
  const { myLanguage, myLanguageUse } = useTexts("frame");
  return (
    <details class="readers">
      <summary>
        <Icon name="globe" />
        <span class="reader-name">
          {myLanguage}: <span {...UNTRANSLATED}>{readerName(reader)}</span>
        </span>
        <span class="reader-code" aria-hidden="true" {...UNTRANSLATED}>
          {reader.toUpperCase()}
        </span>
      </summary>
      <div class="card">
        <strong>{myLanguage}</strong>
        <small class="muted">{myLanguageUse}</small>
        <nav class="grid" aria-label={myLanguage} {...UNTRANSLATED}>
          {READERS.map((each) => (
            <a
              key={each}
              href={addressIn(each)}
              lang={each}
              hreflang={each}
              aria-current={each === reader || undefined}
            >
              {readerName(each)}
            </a>
          ))}
        </nav>
      </div>
    </details>
  );
}

function Head({ bundles, inlined, page, title, description, image, addressIn }: LayoutProps) {
  const { reader } = useSite();
  const scripts = bundles.scripts[page];
  const texts = bundles.areas[page]?.map((area) => `${bundles.textFolders[reader]}${area}.js`) ?? [];
  return (
    <head>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content" />
      <title>{`${title} · ${NAME}`}</title>
      <script
        data-path={addressIn ? undefined : pagePath(page)}
        data-modules={scripts && [scripts[0], ...texts].join(" ")}
        {...(inlined ? unescaped(inlined.boot) : { src: bundles.boot })}
      />
      {!inlined && bundles.styles[page]?.map((href) => <link key={href} rel="stylesheet" href={href} />)}
      {scripts?.map((href) => (
        <link key={href} rel="modulepreload" href={href} />
      ))}
      <meta name="description" content={description} />
      <meta property="og:site_name" content={NAME} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      {image && (
        <>
          <meta property="og:image" content={image.url} />
          <meta property="og:image:width" content={`${image.width}`} />
          <meta property="og:image:height" content={`${image.height}`} />
          <meta name="twitter:card" content="summary" />
        </>
      )}
      <meta name="theme-color" content="#f7f3ea" media="(prefers-color-scheme: light)" />
      <meta name="theme-color" content="#12181b" media="(prefers-color-scheme: dark)" />
      <link rel="icon" href="/icon.svg" />
      <link rel="apple-touch-icon" href="/icon-192.png" />
      <link rel="manifest" href="/manifest.webmanifest" />
      {inlined && <style {...unescaped(inlined.style)} />}
    </head>
  );
}
