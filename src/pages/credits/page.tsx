import { CREDITS } from "../../languages/credits.ts";
import { LANGUAGES } from "../../languages/index.ts";
import { UNTRANSLATED } from "../../ui/attributes.ts";
import type { Page } from "../../ui/page.ts";
import { useSite, useTexts } from "../../ui/site.ts";

/** Where the build puts the licence text of a dictionary, the meanings, the font or the scripts' libraries. */
export const licencePath = (name: string) => `/licences/${name}.txt`;

export const creditsPage: Page = {
  name: "credits",
  areas: [],
  blank: ({ frame, credits }) => ({ title: frame.credits, description: credits.creditsDescription, view: <Credits /> }),
};

function Credits() {
  const texts = useTexts("credits");
  const languageNames = new Intl.DisplayNames(useSite().reader, { type: "language" });
  const licences = [
    ...LANGUAGES.map(({ code }) => ({ code, name: languageNames.of(code) })),
    { code: "meanings", name: texts.creditUses.meanings },
    { code: "font", name: "Roboto" },
    { code: "scripts", name: "JavaScript" },
  ];
  return (
    <>
      <h1>{useTexts("frame").credits}</h1>
      <p>{texts.trademark}</p>
      <p>{texts.privacy}</p>
      {Object.entries(texts.creditUses).map(([use, heading]) => (
        <section key={use}>
          <h2>{heading}</h2>
          <ul>
            {CREDITS.filter((credit) => credit.use === use).map(({ lang, name, authors, licence, url }) => (
              <li key={`${lang} ${name}`}>
                <a href={url} {...UNTRANSLATED}>
                  {name}
                </a>
                <p class="muted">{[lang && languageNames.of(lang), authors, licence].filter(Boolean).join(" · ")}</p>
              </li>
            ))}
          </ul>
        </section>
      ))}
      <h2>{texts.sourceHeading}</h2>
      <p>{texts.sourceDirections}</p>
      <h2>{texts.licenceTexts}</h2>
      <ul class="row">
        {licences.map(({ code, name }) => (
          <li key={code}>
            <a href={licencePath(code)}>{name}</a>
          </li>
        ))}
      </ul>
    </>
  );
}
