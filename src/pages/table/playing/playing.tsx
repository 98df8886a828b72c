import { useState } from "preact/hooks";
import { MAX_WORD_CHARACTERS } from "../../../engine/game/table/limits.ts";
import type { PlayerView } from "../../../engine/game/table/view.ts";
import type { Timer } from "../../../engine/game/timer.ts";
import { findPath } from "../../../engine/search/path.ts";
import { RULES } from "../../../engine/search/rules.ts";
import { fold } from "../../../languages/fold.ts";
import { AS_TYPED, UNTRANSLATED } from "../../../ui/attributes.ts";
import { classNames } from "../../../ui/class-names.ts";
import { namesOf } from "../../../ui/game/format.ts";
import { Icon } from "../../../ui/icon.tsx";
import { useSite, useTexts } from "../../../ui/site.ts";
import { Clock } from "../../../ui/timer/clock.tsx";
import { useTimeLeft } from "../../../ui/timer/use-time-left.ts";
import { useTrayInView } from "../../../ui/tray/keep-in-view.ts";
import { tap } from "../../../ui/tray/swipe.ts";
import { SwipeTray } from "../../../ui/tray/swipe-tray.tsx";
import { Tray } from "../../../ui/tray/tray.tsx";
import { Names, PaperSwitch } from "../lobby.tsx";
import { ownWords } from "../membership.ts";
import { PaperList } from "../paper-list.tsx";
import { HostPlaying } from "../parts.ts";
import type { SeatedProps } from "../props.ts";
import { membershipOf, timerOf, youOf } from "../state.ts";
import { faultOf } from "./entry.ts";

export function Playing(props: SeatedProps) {
  const { state, view } = props;
  const [texts, shared] = [useTexts("table"), useTexts("standings")];
  const timer = timerOf(state) as Timer;
  const isUp = useTimeLeft(timer) <= 0;
  const [you, own] = [youOf(state), membershipOf(state)];
  const words = ownWords(own, view);
  const plays = you !== undefined && !you.paper && !isUp;
  const awaited = view.players.filter((each) => each.awaited);
  return (
    <div class={classNames("playing", plays && "plays")}>
      <Clock timer={timer}>
        <h2 class="muted">{shared.round({ round: view.round })}</h2>
      </Clock>
      {plays ? <WordEntry {...props} you={you} words={words} /> : <Tray board={view} />}
      <div class="stack aside">
        {you?.awaited && (isUp || timer.length === null || own.paper) && <PaperList {...props} />}
        {you?.awaited && !isUp && <p class="note">{texts.writeOnPaper}</p>}
        {isUp && (
          <p class="note" role="status">
            {awaited.length > 0 ? texts.waitingFor({ names: namesOf(awaited) }) : texts.resultsCome}
          </p>
        )}
        {words.length > 0 && <OwnWords {...props} words={words} canRemove={plays} />}
        {own.hostToken && <HostPlaying {...props} isUp={isUp} />}
        <Names players={view.players} counts />
        {!isUp && <PaperSwitch {...props} />}
      </div>
    </div>
  );
}

interface WordsProps extends SeatedProps {
  words: readonly string[];
}

/** The word stands above the board, where no hand covers it. */
function WordEntry({ view, dispatch, you, words }: WordsProps & { you: PlayerView }) {
  const [texts, page] = [useTexts("table"), useTexts("page")];
  const [{ text, path }, setWord] = useState({ text: "", path: [] as readonly number[] });
  const [reply, setReply] = useState({ line: "", isBad: false });
  const { lang, rules, min: tableMin } = view.terms ?? view.settings;
  const rule = useSite().dictionaries[lang]?.language;
  const min = you.min || (tableMin ?? RULES[rules].min);
  const spell = (cells: readonly number[]) => cells.map((cell) => view.tiles[cell]).join("");
  const follow = (cells: readonly number[]) => setWord({ text: spell(cells), path: cells });
  const type = (typed: string) => setWord({ text: typed, path: findPath(view, fold(typed.trim(), rule)) ?? [] });

  function enter(typed: string): void {
    const word = typed.trim();
    if (word === "") return;
    const fault = faultOf(word, words, min, rule);
    const lines = { ...texts, tooShort: texts.tooShort({ min }), alreadyListed: texts.alreadyListed({ word }) };
    setReply({ line: fault ? lines[fault] : texts.listed({ word }), isBad: fault !== undefined });
    if (!fault) dispatch({ type: "word", kind: "add", word });
    // What the player can mend stays in the field.
    if (fault !== "wildLetter" && fault !== "lettersOnly") follow([]);
  }

  return (
    <div ref={useTrayInView()} class="word-entry">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          enter(text);
        }}
      >
        <input
          name="word"
          value={text}
          aria-label={page.word}
          placeholder={page.wordExample}
          maxLength={MAX_WORD_CHARACTERS}
          enterKeyHint="send"
          onInput={({ currentTarget: { value } }) => (/\S\s$/.test(value) ? enter(value) : type(value))}
          {...AS_TYPED}
        />
        <button type="button" class="icon" aria-label={page.erase} onMouseDown={keepFocus} onClick={() => follow([])}>
          <Icon name="close" />
        </button>
        <button type="submit" class="icon primary" aria-label={texts.enter} onMouseDown={keepFocus}>
          <Icon name="check" />
        </button>
      </form>
      <SwipeTray
        board={view}
        path={path}
        word={fold(text, rule)}
        onTap={(cell) => follow(tap(view, path, cell))}
        onSwipe={follow}
        onSwiped={(cells) => (cells.length > 1 ? enter(spell(cells)) : follow([]))}
      />
      <p class={classNames("note reply", reply.isBad && "bad")} role="status">
        {reply.line || texts.howToPlay}
      </p>
    </div>
  );
}

/** The keyboard neither opens nor closes. */
const keepFocus = (event: Event) => event.preventDefault();

function OwnWords({ words, canRemove, dispatch }: WordsProps & { canRemove: boolean }) {
  const texts = useTexts("table");
  return (
    <section class="own-words">
      <h3>{texts.yourWords({ words: words.length })}</h3>
      <ul class="chips" {...UNTRANSLATED}>
        {[...words].reverse().map((word) => (
          <li key={word}>
            <button
              type="button"
              disabled={!canRemove}
              aria-label={texts.takeBack({ word })}
              onClick={() => dispatch({ type: "word", kind: "remove", word })}
            >
              {word}
              {canRemove && <Icon name="close" />}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
