// What lies below the board in a round: the hint, what is left to find, and what is found.
import { useLayoutEffect, useRef } from "preact/hooks";
import { formatTile } from "../../engine/board/board.ts";
import { foundWords } from "../../engine/game/round.ts";
import { liveRound } from "../../engine/game/solo/game.ts";
import { sharesByLength, soughtWords } from "../../engine/game/solo/progress.ts";
import { piecesAlong } from "../../engine/search/path.ts";
import { lettersOf } from "../../languages/fold.ts";
import { UNTRANSLATED } from "../../ui/attributes.ts";
import { classNames } from "../../ui/class-names.ts";
import { useCluesOrInitials } from "../../ui/clues.ts";
import { useTexts } from "../../ui/site.ts";
import { Translation } from "../../ui/translation.tsx";
import { written } from "../../ui/word-chips.tsx";
import type { GameProps } from "./state.ts";

export function Finds(props: GameProps) {
  const { game, referee } = props;
  const texts = useTexts("round");
  const holder = useRef<HTMLElement>(null);
  // The button that led here is gone, and with it the focus.
  useLayoutEffect(() => holder.current?.focus({ preventScroll: true }), []);
  const round = liveRound(game);
  const isAfterGoal = game.goal !== undefined && soughtWords(referee, round) === referee.targets;
  const listed = isAfterGoal ? referee.words.filter((word) => !referee.targets.includes(word)) : referee.words;
  const byWord = new Map(listed.map((each) => [each.word, each]));
  const found = foundWords(round).flatMap((word) => byWord.get(word) ?? []);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a keyboard must be able to scroll it
    <section ref={holder} class="finds" tabIndex={0} aria-label={texts.yourWords}>
      <HintLine {...props} />
      {isAfterGoal ? <GoalSlots {...props} /> : <LeftByLength {...props} />}
      <ul class="found" {...UNTRANSLATED}>
        {found.reverse().map((each) => (
          <li key={each.word}>{written(each)}</li>
        ))}
      </ul>
      {referee.unplayable.length > 0 && (
        <small class="muted note">{texts.unplayable({ words: referee.unplayable.join(", ") })}</small>
      )}
    </section>
  );
}

function HintLine({ game, referee }: GameProps) {
  const texts = useTexts("round");
  const { board, clue } = liveRound(game);
  const tiles = clue ? piecesAlong(board, clue.path, clue.word).slice(0, clue.shown) : [];
  const say =
    tiles.length === clue?.path.length ? texts.hintWhole : tiles.length === 1 ? texts.hintStart : texts.hintMore;
  const spelling =
    game.goal && clue ? referee.targets.find(({ word }) => word === clue.word)?.spellings?.[0] : undefined;
  return (
    <p id="clue" role="status">
      {clue && (
        <>
          {say({ letters: tiles.map(formatTile).join("") })}{" "}
          <Translation word={clue.word} spelling={spelling} lang={game.lang} />
        </>
      )}
    </p>
  );
}

function LeftByLength({ game, referee }: GameProps) {
  const [texts, shared] = [useTexts("round"), useTexts("page")];
  const round = liveRound(game);
  return (
    <div class="lengths">
      <small aria-hidden="true">
        {texts.lengthRow}
        <b>{texts.leftRow}</b>
      </small>
      <ul>
        {sharesByLength(soughtWords(referee, round), round).map(({ letters, found, of }) => (
          <li key={letters} class={classNames(found === of && "done")}>
            <span class="unseen">{`${shared.letters({ letters })}: ${texts.left({ words: of - found })}`}</span>
            <small aria-hidden="true">
              {letters}
              <b>{of - found || "✓"}</b>
            </small>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** A place for each word of the goal. A tap on an open one asks for a hint to that word. */
function GoalSlots({ game, referee, dispatch }: GameProps) {
  const shared = useTexts("page");
  const clueTo = useCluesOrInitials(game.lang, game.clues);
  const found = foundWords(liveRound(game));
  return (
    <ul class="slots" {...UNTRANSLATED}>
      {referee.targets.map((target) => {
        const { word } = target;
        const [clue, { length }] = [clueTo(target), lettersOf(word)];
        return (
          <li key={word}>
            {found.includes(word) ? (
              <span class="filled">
                ✓ <b>{written(target)}</b>{" "}
                <Translation word={word} spelling={target.spellings?.[0] ?? word} lang={game.lang} />
              </span>
            ) : (
              <button
                type="button"
                onClick={() => dispatch({ type: "hint", after: word })}
                onMouseDown={(event) => event.preventDefault()}
              >
                {clue}{" "}
                {game.clues !== "words" && (
                  <span class="dots" aria-hidden="true">
                    {"•".repeat(length)}
                  </span>
                )}
                <span class="unseen">{`${shared.letters({ letters: length })}, ${shared.hint}`}</span>
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
