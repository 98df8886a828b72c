import { useState } from "preact/hooks";
import { compareWords, type JudgedResult, judgeResult, resultOf, standingsOf } from "../../../engine/game/solo/duel.ts";
import { secondsOf } from "../../../engine/game/solo/game.ts";
import type { Rival } from "../../../engine/game/solo/rivals.ts";
import { UNTRANSLATED } from "../../../ui/attributes.ts";
import { withMinus } from "../../../ui/game/format.ts";
import { useTexts } from "../../../ui/site.ts";
import { lengthName } from "../../../ui/timer/time-menu.tsx";
import type { GameProps } from "../state.ts";
import { WordList } from "./word-list.tsx";

type Side = JudgedResult<Rival>;

/** Everybody's standing on this board under the player's own rules, and the player's words beside one rival's. */
export function Duel({ rivals, ...props }: GameProps & { rivals: readonly Rival[] }) {
  const { game, referee } = props;
  const [texts, playTexts] = [useTexts("round"), useTexts("play")];
  const [place, setPlace] = useState(0);
  const judge = (rival: Rival) => judgeResult(rival, referee, game.round.options.rules);
  const [mine, others] = [judge(resultOf(game, texts.you)), rivals.map(judge)];
  const theirs = others[place] ?? mine;
  const name = theirs.result.name || texts.friend;
  const { onlyMine, onlyTheirs, both } = compareWords(mine.words, theirs.words);
  const uncounted = theirs.result.words.length - theirs.words.length;
  return (
    <section id="duel" class="card stack">
      <h2>{playTexts.standings}</h2>
      <ol class="duel-standings">
        {standingsOf([mine, ...others]).map(({ entry, rank }) => {
          const row = <Standing side={entry} rank={rank} seconds={secondsOf(game.round)} />;
          const index = others.indexOf(entry);
          return (
            <li key={index}>
              {entry === mine || others.length === 1 ? (
                <div class={entry === mine ? "mine" : undefined}>{row}</div>
              ) : (
                <button type="button" aria-pressed={entry === theirs} onClick={() => setPlace(index)}>
                  {row}
                </button>
              )}
            </li>
          );
        })}
      </ol>
      {theirs.result.lost > 0 && <p class="notice bad">{playTexts.wordsLost({ words: theirs.result.lost })}</p>}
      {uncounted > 0 && <p class="notice">{texts.uncounted({ words: uncounted })}</p>}
      <div class="sides">
        <WordList {...props} id="only-mine" title={texts.onlyYou} words={onlyMine} />
        <WordList {...props} id="only-theirs" title={texts.onlyThem({ name })} words={onlyTheirs} />
      </div>
      <WordList {...props} id="both" title={texts.both} words={both} />
    </section>
  );
}

function Standing({ side: { result, words, points }, rank, seconds }: { side: Side; rank: number; seconds: number }) {
  const [texts, playTexts, timer] = [useTexts("round"), useTexts("play"), useTexts("timer")];
  const facts = [
    texts.wordCount({ words: words.length }),
    result.hints > 0 && texts.hintsUsed({ hints: result.hints }),
    result.seconds !== undefined && result.seconds !== seconds && lengthName(timer, result.seconds),
  ];
  return (
    <>
      <span class="rank">{rank}</span>{" "}
      <span class="who">
        <bdi {...UNTRANSLATED}>{result.name || texts.friend}</bdi>{" "}
        <small class="muted">{facts.filter(Boolean).join(" · ")}</small>
      </span>{" "}
      <b>
        {result.lost > 0 && "≥ "}
        {withMinus(playTexts.points({ points }))}
      </b>
    </>
  );
}
