// What lies below the board in a round: the nudge, what is left to find, and what is found.
import { useLayoutEffect, useRef } from "preact/hooks";
import { ownClueOf } from "../../../engine/game/own-clues.ts";
import { foundWords } from "../../../engine/game/round.ts";
import { liveRound } from "../../../engine/game/solo/game.ts";
import { sharesByLength, soughtWords } from "../../../engine/game/solo/progress.ts";
import { lettersOf } from "../../../languages/fold.ts";
import { UNTRANSLATED } from "../../../ui/attributes.ts";
import { classNames } from "../../../ui/class-names.ts";
import { useCluesOrInitials } from "../../../ui/clues.ts";
import { Nudge } from "../../../ui/nudge/nudge.tsx";
import { useTexts } from "../../../ui/site.ts";
import { Translation } from "../../../ui/translation.tsx";
import { written } from "../../../ui/word-chips.tsx";
import type { GameProps } from "../state.ts";
import { useAsWords } from "../use-as-words.ts";

export function Finds(props: GameProps) {
  const { game, referee } = props;
  const texts = useTexts("round");
  const asWords = useAsWords(game.lang);
  const round = liveRound(game);
  const isAfterGoal = game.goal !== undefined && soughtWords(referee, round) === referee.targets;
  const listed = isAfterGoal ? referee.words.filter((word) => !referee.targets.includes(word)) : referee.words;
  const byWord = new Map(listed.map((each) => [each.word, each]));
  const found = foundWords(round).flatMap((word) => byWord.get(word) ?? []);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a keyboard must be able to scroll it
    <section class="finds" tabIndex={0} aria-label={texts.yourWords}>
      <RoundNudge {...props} />
      {isAfterGoal ? <GoalSlots {...props} /> : <LeftByLength {...props} />}
      <ul class="found" {...asWords}>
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

function RoundNudge({ game, referee, dispatch }: GameProps) {
  const { board, clue } = liveRound(game);
  const card = useRef<HTMLDivElement>(null);
  // The slot that was tapped may lie far below, and large text may push the card off the screen.
  useLayoutEffect(() => void (clue && card.current?.scrollIntoView({ block: "nearest" })), [clue?.word]);
  const target = clue && { ...referee.words.find(({ word }) => word === clue.word), ...clue };
  const ownClue = target && ownClueOf(game.ownClues, target);
  return (
    // The region is there before the card, or a screen reader would not say the first clue.
    <div id="clue" ref={card} aria-live="polite">
      {target && (
        <Nudge
          board={board}
          lang={game.lang}
          target={target}
          step={target.shown}
          clue={ownClue ? { clue: ownClue } : undefined}
          onStep={() => dispatch({ type: "hint" })}
          onAnother={() => dispatch({ type: "another-word" })}
        />
      )}
    </div>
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

const isPicture = (clue: string) => /^\p{Extended_Pictographic}\P{L}*$/u.test(clue);

/** A place for each word of the goal. A tap on an open one asks for a nudge to that word. */
function GoalSlots({ game, referee, dispatch }: GameProps) {
  const shared = useTexts("page");
  const clueTo = useCluesOrInitials(game.lang, game.clues, game.ownClues);
  const asWords = useAsWords(game.lang);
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
                ✓ <b {...asWords}>{written(target)}</b>{" "}
                <Translation word={word} spelling={target.spellings?.[0] ?? word} lang={game.lang} />
              </span>
            ) : (
              <button
                type="button"
                onClick={() => dispatch({ type: "nudge-to", word })}
                onMouseDown={(event) => event.preventDefault()}
              >
                <span class={classNames(isPicture(clue) && "pictured")} {...(game.clues === "words" && asWords)}>
                  {clue}
                </span>{" "}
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
