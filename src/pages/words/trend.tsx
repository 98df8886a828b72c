import type { MyWord } from "../../engine/game/solo/my-words.ts";
import type { Records } from "../../engine/game/solo/records.ts";
import { Written } from "../../ui/game/written.tsx";
import { useSite, useTexts } from "../../ui/site.ts";

const MOST_BARS = 20;
const HEIGHT = 40;

/** The share of the everyday words found in the last rounds, and the longest word. */
export function Trend({ records, words, lang }: { records: Records; words: readonly MyWord[]; lang: string }) {
  const [texts, { reader }] = [useTexts("words"), useSite()];
  const rounds = records.trend.filter((round) => round.lang === lang && round.of > 0).slice(0, MOST_BARS);
  const shares = rounds.map(({ found, of }) => found / of).reverse();
  const longest = records.longest[lang];
  if (!longest && shares.length === 0) return null;
  const percent = new Intl.NumberFormat(reader, { style: "percent" }).format;
  const best = Math.max(...shares);
  return (
    <section class="card stack">
      {shares.length > 0 && (
        <>
          <h2>{texts.trend}</h2>
          <svg
            id="trend"
            viewBox={`0 0 ${MOST_BARS * 10} ${HEIGHT}`}
            role="img"
            aria-label={shares.map((share) => percent(share)).join(", ")}
          >
            {shares.map((share, place) => {
              const height = 1 + ((HEIGHT - 1) * share) / (best || 1);
              return <rect key={place} x={place * 10} y={HEIGHT - height} width="8" height={height} rx="1" />;
            })}
          </svg>
          <p class="muted">{texts.lastAndBest({ last: percent(shares.at(-1) ?? 0), best: percent(best) })}</p>
        </>
      )}
      {longest && (
        <p id="longest">
          {texts.longest}{" "}
          <b>
            <Written entry={words.find(({ word }) => word === longest) ?? { word: longest }} lang={lang} />
          </b>
        </p>
      )}
    </section>
  );
}
