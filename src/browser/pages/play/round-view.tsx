import { formatTile } from "../../../engine/board/board.ts";
import { foundWords, type Round, scoreOf } from "../../../engine/game/round.ts";
import { timeLeft } from "../../../engine/game/timer.ts";
import type { Dictionary } from "../../../engine/lexicon/dictionary.ts";
import { MAX_WORD_LETTERS } from "../../../engine/limits.ts";
import type { GameTexts } from "../../../texts/en/game.ts";
import { AS_TYPED } from "../../../ui/components/board-entry.tsx";
import { Icon } from "../../../ui/components/icon.tsx";
import { Tray } from "../../../ui/components/tray.tsx";
import { formatTimeLeft } from "../../game/clock.ts";
import { signed, type Texts, withMinus } from "../../game/texts.ts";
import { written } from "../../game/word-chips.tsx";

/** What the line under the board says. */
export interface Reply {
  text: string;
  mood?: "good" | "bad" | undefined;
  points?: number;
}

interface Props {
  texts: Texts;
  round: Round;
  dictionary: Dictionary;
  now: number;
  path: readonly number[];
  /** The word just entered, which stays drawn for a moment. */
  echo: readonly number[];
  reply: Reply;
}

const LAST_MOMENTS_MS = 10_000;

export function RoundView({ texts, round, dictionary, now, path, echo, reply }: Props) {
  const { game, page } = texts;
  const { board, timer, clue } = round;
  const paused = timer.since === null;
  const words = foundWords(round).reverse();
  return (
    <div class="round">
      <div class="meters">
        {timer.length === null ? (
          <button type="button" data-action="finish">
            {game.finish}
          </button>
        ) : (
          <p class={timeLeft(timer, now) <= LAST_MOMENTS_MS ? "meter ending" : "meter"}>
            <small>{game.timeLeft}</small> <b role="timer">{formatTimeLeft(timer, now)}</b>
          </p>
        )}
        <p class="meter">
          <small>{game.score}</small> <b id="score">{withMinus(scoreOf(round))}</b>
        </p>
        <button type="button" class="icon" data-action="pause" aria-label={game.pause} disabled={paused}>
          <Icon name="pause" />
        </button>
      </div>
      <div id="field">
        {paused ? (
          <div class="paused card stack">
            <h2>{game.paused}</h2>
            <button type="button" class="primary" data-action="resume">
              {game.resume}
            </button>
            <button type="button" data-action="finish">
              {game.finish}
            </button>
          </div>
        ) : (
          <Tray
            board={board}
            texts={page}
            path={echo.length > 0 ? echo : path}
            lit={clue?.path.slice(0, clue.shown)}
            mood={echo.length > 0 ? reply.mood : undefined}
          />
        )}
      </div>
      <p id="reply" class={reply.mood} role="status">
        {reply.mood && <b>{reply.points ? signed(reply.points) : "✕"}</b>} <span>{reply.text}</span>
      </p>
      <form class="word-line" inert={paused}>
        <button type="button" class="icon" data-action="hint" aria-label={page.hint} title={page.hint}>
          <Icon name="bulb" />
        </button>
        <input
          id="word"
          aria-label={page.word}
          placeholder={page.wordExample}
          maxlength={MAX_WORD_LETTERS}
          {...AS_TYPED}
          enterkeyhint="send"
        />
        <button type="submit" class="icon primary" aria-label={game.enter}>
          <Icon name="check" />
        </button>
      </form>
      <section class="found" tabindex={0} aria-label={game.yourWords}>
        <p id="clue" role="status">
          {!paused && clueText(game, round)}
        </p>
        <ul translate="no">
          {words.map((word) => (
            <li>{written(dictionary.lookup(word) ?? { word })}</li>
          ))}
        </ul>
      </section>
    </div>
  );
}

function clueText(texts: GameTexts, { board, clue }: Round): string {
  if (!clue) return "";
  const letters = clue.path.slice(0, clue.shown).map((cell) => formatTile(board.tiles[cell] ?? ""));
  const say = clue.shown >= clue.path.length ? texts.hintWhole : clue.shown === 1 ? texts.hintStart : texts.hintMore;
  return say(letters.join(""));
}
