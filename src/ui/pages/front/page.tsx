import { type Board, formatBoard } from "../../../engine/board/board.ts";
import type { Solution } from "../../../engine/search/solve.ts";
import type { PageTexts } from "../../../texts/en/page.ts";
import type { Reader } from "../../../texts/readers.ts";
import type { BoardOptions } from "../../address.ts";
import { AS_TYPED, BoardEntry, emptyDraft } from "../../components/board-entry.tsx";
import { Icon } from "../../components/icon.tsx";
import { Layout } from "../../components/layout.tsx";
import { LanguageMenu } from "../../components/options.tsx";
import { Tray } from "../../components/tray.tsx";
import type { PageContext, StaticPage } from "../../context.ts";
import { type Answer, AnswerView } from "./answer.tsx";
import { marksOf } from "./marks.ts";
import { OptionFields } from "./option-fields.tsx";
import { GameLinks, Tools } from "./tools.tsx";
import { type Listing, WordList } from "./word-list.tsx";

/** What the server knows of one visit to a board's page. The front page is the same form, empty. */
export interface Visit {
  options: BoardOptions;
  board?: Board;
  /** The board as its address spells it, accents kept: with a word list of the user's own, Å is not A. */
  written?: Board | undefined;
  /** What was typed for the board, kept when it makes none. */
  boardText?: string | undefined;
  letters?: string | undefined;
  answer?: Answer;
  /** The engine's remarks on how the board was read. */
  notes?: readonly string[] | undefined;
  words?: { solution: Solution; listing: Listing; isOpen: boolean };
  addressIn?: (reader: Reader) => string;
}

interface Props {
  context: PageContext;
  visit: Visit;
}

export const frontPage: StaticPage = {
  name: "front",
  render: (context) => <HelperPage context={context} visit={{ options: {} }} />,
};

export function HelperPage({ context, visit }: Props) {
  const { texts, reader, chosen } = context;
  const { board, options } = visit;
  const title = board ? texts.boardTitle(formatBoard(board)) : texts.tagline;
  const description = board ? texts.boardDescription(formatBoard(board)) : texts.description;
  return (
    <Layout context={context} page="front" title={title} description={description} addressIn={visit.addressIn}>
      <h1 class="unseen">{title}</h1>
      <form id="helper" action="/b" autocomplete="off" data-board={visit.written && JSON.stringify(visit.written)}>
        <Table context={context} visit={visit} />
        <div>
          <AllWords texts={texts} visit={visit} />
          <Options texts={texts} options={options} />
          <p id="game-links" class="row needs-script">
            <GameLinks texts={texts} board={board} options={options} reader={chosen ? reader : undefined} />
          </p>
        </div>
        {chosen && <input type="hidden" name="ui" value={reader} />}
      </form>
    </Layout>
  );
}

function Table({ context, visit }: Props) {
  const { texts } = context;
  const { board, boardText, options, letters = "", answer, notes = [] } = visit;
  const draft = emptyDraft();
  const isRefused = !board && boardText !== undefined;
  return (
    <div class="table">
      <div class="toolbar">
        <LanguageMenu context={context} lang={options.lang} />
        <div id="tools" class="needs-script">
          <Tools texts={texts} draft={board ? undefined : draft} />
        </div>
      </div>
      <div id="plain" class={isRefused ? undefined : "no-script"}>
        <label class="field">
          {texts.boardField}
          <input
            name="board"
            value={board ? formatBoard(board) : boardText}
            placeholder="oeet spag jnel verc"
            translate="no"
            {...AS_TYPED}
          />
        </label>
        <button type="submit" id="show-board">
          {texts.showBoard}
        </button>
      </div>
      <div class="entry needs-script" hidden={board !== undefined}>
        {!board && <BoardEntry texts={texts} draft={draft} />}
      </div>
      <div id="tray" hidden={!board}>
        {board && <Tray board={board} texts={texts} {...marksOf(board, answer)} still />}
      </div>
      <div class="ask">
        <input
          name="word"
          value={letters}
          aria-label={texts.word}
          placeholder={texts.wordExample}
          enterkeyhint="go"
          translate="no"
          {...AS_TYPED}
        />
        <button type="button" class="icon quiet needs-script" data-action="erase" aria-label={texts.erase}>
          <Icon name="close" />
        </button>
        <button type="submit" name="ask" value="hint">
          <Icon name="bulb" />
          {texts.hint}
        </button>
        <button type="submit" class="primary" name="ask" value="check">
          <Icon name="check" />
          {texts.check}
        </button>
      </div>
      <div id="answer" aria-live="polite">
        {answer ? (
          <AnswerView texts={texts} answer={answer} />
        ) : (
          <div class="note muted needs-script">
            <p>{board ? texts.howToAsk : texts.howToEnter}</p>
          </div>
        )}
      </div>
      <p id="own-list-name" class="note muted" />
      {notes.map((note) => (
        <p class="note muted no-script">{note}</p>
      ))}
    </div>
  );
}

function AllWords({ texts, visit: { words } }: { texts: PageTexts; visit: Visit }) {
  return (
    <details id="words" class="fold" open={words?.isOpen}>
      <summary>{texts.allWords}</summary>
      <div id="word-list">
        {words ? (
          <WordList texts={texts} solution={words.solution} listing={words.listing} />
        ) : (
          <button type="submit" class="no-script" name="ask" value="words">
            {texts.showWords}
          </button>
        )}
      </div>
    </details>
  );
}

function Options({ texts, options }: { texts: PageTexts; options: BoardOptions }) {
  return (
    <details id="options" class="fold">
      <summary>{texts.options}</summary>
      <div>
        <div id="rules">
          <OptionFields texts={texts} options={options} />
        </div>
        <label class="switch no-script">
          <input type="checkbox" name="qu" />
          {texts.qu}
        </label>
        <button type="submit" class="no-script">
          {texts.apply}
        </button>
        <div id="own-list" class="needs-script" />
        <div id="offline" class="needs-script" />
      </div>
    </details>
  );
}
