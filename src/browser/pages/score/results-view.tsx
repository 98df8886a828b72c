import type { Board } from "../../../engine/board/board.ts";
import { type ReviewedWord, review } from "../../../engine/game/review.ts";
import {
  type PlayerScore,
  type Sheet,
  type SheetWord,
  scoreSheet,
  type WordStatus,
} from "../../../engine/game/sheet.ts";
import type { Dictionary } from "../../../engine/lexicon/dictionary.ts";
import type { GameTexts } from "../../../texts/en/game.ts";
import { render } from "../../dom.ts";
import { signed, type Texts, withMinus } from "../../game/texts.ts";
import { WordChips, written } from "../../game/word-chips.tsx";
import { nameOf } from "./seats-view.tsx";
import type { Table } from "./table.ts";

const BEST_UNFOUND = 12;

interface Props {
  texts: GameTexts;
  sheet: Sheet;
  strike: boolean;
  unfound: readonly ReviewedWord[];
}

/** Scores the table's round, draws it, and gives each seat's points. */
export function showResults(container: HTMLElement, texts: Texts, table: Table, board: Board, dictionary: Dictionary) {
  const { seats, options, strike, accept } = table;
  const players = seats.map((seat, place) => ({ name: nameOf(texts.game, seat, place), words: seat.words }));
  const sheet = scoreSheet(board, dictionary, players, { ...options, strike, accept, texts: texts.engine });
  const given = sheet.players.flatMap(({ words }) => words.map(({ word }) => word));
  const { missed } = review(board, dictionary, options, given);
  render(container, <ResultsView texts={texts.game} sheet={sheet} strike={strike} unfound={missed} />);
  return sheet.players.map(({ points }) => points);
}

function ResultsView({ texts, sheet, strike, unfound }: Props) {
  return (
    <>
      <p id="winner" class={sheet.winners.length > 0 ? "notice good" : "notice"} role="status">
        {outcome(texts, sheet)}
      </p>
      <label class="switch">
        <input type="checkbox" name="strike" checked={strike} />
        {texts.strike}
      </label>
      {sheet.players.map((player) => (
        <PlayerView texts={texts} player={player} strike={strike} />
      ))}
      {unfound.length > 0 && (
        <section id="unfound">
          <h3>{texts.nobodyFound}</h3>
          <WordChips words={unfound.slice(0, BEST_UNFOUND)} />
        </section>
      )}
      <div class="pair">
        <button type="button" data-action="edit">
          {texts.editWords}
        </button>
        <button type="button" class="primary" data-action="next">
          {texts.nextRound}
        </button>
      </div>
    </>
  );
}

function outcome(texts: GameTexts, { players, winners }: Sheet): string {
  const names = winners.map((place) => players[place]?.name).join(", ");
  if (winners.length === 0) return texts.nobodyScored;
  return winners.length === 1 ? texts.wins(names) : texts.tie(names);
}

function PlayerView({ texts, player, strike }: { texts: GameTexts; player: PlayerScore; strike: boolean }) {
  const group = (status: WordStatus, title: string) => {
    const words = player.words.filter((word) => word.status === status);
    return (
      <div class={status} hidden={words.length === 0}>
        <h4>{title}</h4>
        <WordChips words={words} />
      </div>
    );
  };
  const disputed = player.words.filter(({ message }) => message);
  return (
    <section class="card stack player">
      <h3>
        <span translate="no">{player.name}</span> <span>{withMinus(texts.points(player.points))}</span>
      </h3>
      {group("scored", strike ? texts.unique : texts.found)}
      {group("shared", texts.shared)}
      {group("duplicate", texts.listedTwice)}
      {disputed.map((word) => (
        <Dispute texts={texts} word={word} />
      ))}
    </section>
  );
}

function Dispute({ texts, word }: { texts: GameTexts; word: SheetWord }) {
  const label = word.accepted ? texts.undo : texts.allow;
  return (
    <div class="dispute">
      <p>
        <b translate="no">{written(word)}</b> {word.points < 0 && signed(word.points)}
        <br />
        <span class="muted">{word.accepted ? texts.allowed : word.message}</span>
      </p>
      <button type="button" data-action="overrule" value={word.word} aria-label={`${label}: ${written(word)}`}>
        {label}
      </button>
    </div>
  );
}
