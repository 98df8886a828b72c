import { CREDITS } from "../../../languages/credits.ts";
import { findLanguage, LANGUAGES } from "../../../languages/index.ts";
import { Layout } from "../../components/layout.tsx";
import type { StaticPage } from "../../context.ts";

/** Where the build puts the licence text of a dictionary, the meanings or the scripts' libraries. */
export const licencePath = (name: string) => `/licences/${name}.txt`;

export const creditsPage: StaticPage = {
  name: "credits",
  render(context) {
    const { texts } = context;
    const otherLicences = [
      { code: "meanings", name: texts.creditUses.meanings },
      { code: "scripts", name: "JavaScript" },
    ];
    return (
      <Layout context={context} page="credits" title={texts.credits} description={texts.creditsDescription}>
        <h1>{texts.credits}</h1>
        <p>{texts.trademark}</p>
        <p>{texts.privacy}</p>
        {Object.entries(texts.creditUses).map(([use, heading]) => (
          <section>
            <h2>{heading}</h2>
            <ul lang="en">
              {CREDITS.filter((credit) => credit.use === use).map(({ lang, name, authors, licence, url }) => (
                <li>
                  <a href={url}>{lang ? `${findLanguage(lang)?.name}: ${name}` : name}</a>
                  <p class="muted">{`${authors} · ${licence}`}</p>
                </li>
              ))}
            </ul>
          </section>
        ))}
        <h2>{texts.licenceTexts}</h2>
        <ul class="row">
          {[...LANGUAGES, ...otherLicences].map(({ code, name }) => (
            <li>
              <a href={licencePath(code)}>{name}</a>
            </li>
          ))}
        </ul>
      </Layout>
    );
  },
};
