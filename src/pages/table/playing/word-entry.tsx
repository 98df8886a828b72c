import { useEffect, useRef, useState } from "preact/hooks";
import { asOnBoard } from "../../../engine/game/board-spelling.ts";
import { MAX_WORD_CHARACTERS } from "../../../engine/game/table/limits.ts";
import type { PlayerView } from "../../../engine/game/table/view.ts";
import { findPath } from "../../../engine/search/path.ts";
import { RULES } from "../../../engine/search/rules.ts";
import { fold } from "../../../languages/fold.ts";
import { AS_TYPED, UNTRANSLATED } from "../../../ui/attributes.ts";
import { keepFocus, LetterKeys } from "../../../ui/game/letter-keys.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { useSite, useTexts } from "../../../ui/site.ts";
import { reveal, useTrayInView } from "../../../ui/tray/keep-in-view.ts";
import { tap } from "../../../ui/tray/swipe.ts";
import { SwipeTray } from "../../../ui/tray/swipe-tray.tsx";
import type { SeatedProps } from "../props.ts";
import { faultOf, spellingsToChoose } from "./entry.ts";
import { type Entered, Reply } from "./reply.tsx";
import { SeatNudge } from "./seat-nudge.tsx";

interface WordEntryProps extends SeatedProps {
  you: PlayerView;
  words: readonly string[];
}

/** The word stands above the board, where no hand covers it. */
export function WordEntry(props: WordEntryProps) {
  const { view, dispatch, you, words } = props;
  const [texts, page] = [useTexts("table"), useTexts("page")];
  const field = useRef<HTMLInputElement>(null);
  const holder = useTrayInView();
  // With large text the board starts below the fold, and the sand is running.
  useEffect(() => reveal(...(holder.current?.querySelectorAll(":scope > form, :scope > .tray") ?? [])), []);
  const [{ text, path }, setWord] = useState({ text: "", path: [] as readonly number[] });
  const [entered, setEntered] = useState<Entered | undefined>(undefined);
  const { lang, rules, min: tableMin } = view.terms ?? view.settings;
  const rule = useSite().dictionaries[lang]?.language;
  const min = you.min || (tableMin ?? RULES[rules].min);
  const onBoard = (typed: string) => asOnBoard(view, typed.trim(), rule);
  const spell = (cells: readonly number[]) => cells.map((cell) => view.tiles[cell]).join("");
  const follow = (cells: readonly number[]) => setWord({ text: spell(cells), path: cells });
  const type = (typed: string) => setWord({ text: typed, path: findPath(view, fold(onBoard(typed), rule)) ?? [] });

  const choices = spellingsToChoose(view, text.trim(), rule);

  function enter(typed: string): void {
    const word = onBoard(typed);
    if (word === "") return;
    // The board may spell "zolw" as żółw and as żołw. Only the player knows which they meant.
    if (spellingsToChoose(view, typed.trim(), rule).length > 0) {
      type(typed.trim());
      return;
    }
    // A teacher's word counts however short it is.
    const fault = faultOf(word, words, Math.min(min, ...(view.goal ?? []).map(({ length }) => length)), rule);
    setEntered({ word, fault });
    if (!fault) dispatch({ type: "word", kind: "add", word });
    // What the player can mend stays in the field.
    if (fault !== "wildLetter" && fault !== "lettersOnly") follow([]);
  }

  return (
    <div ref={holder} class="word-entry">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          enter(text);
        }}
      >
        <input
          ref={field}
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
        lang={lang}
        path={path}
        word={fold(onBoard(text), rule)}
        onTap={(cell) => follow(tap(view, path, cell))}
        onSwipe={follow}
        onSwiped={(cells) => (cells.length > 1 ? enter(spell(cells)) : follow([]))}
      />
      <LetterKeys board={view} field={field} onText={type} />
      {choices.length > 0 ? (
        <div class="row reply" role="status" lang={lang} {...UNTRANSLATED}>
          {choices.map((spelling) => (
            <button key={spelling} type="button" onMouseDown={keepFocus} onClick={() => enter(spelling)}>
              {spelling}
            </button>
          ))}
        </div>
      ) : (
        <Reply {...props} entered={entered} min={min} />
      )}
      {you.nudges && <SeatNudge {...props} min={min} onTiles={(cells, text) => setWord({ text, path: cells })} />}
    </div>
  );
}
