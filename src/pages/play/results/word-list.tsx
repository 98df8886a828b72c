import type { ReviewedWord } from "../../../engine/game/review.ts";
import { WordChips } from "../../../ui/word-chips.tsx";
import type { GameProps } from "../state.ts";

interface WordsProps extends Pick<GameProps, "game" | "dispatch"> {
  words: readonly ReviewedWord[];
}

/** Words with their translations. A tap shows a word's path and meaning. */
export function Words({ game, dispatch, words }: WordsProps) {
  return (
    <WordChips
      words={words}
      lang={game.lang}
      onPick={({ word, spellings }) => dispatch({ type: "dialog", dialog: { kind: "meaning", word, spellings } })}
    />
  );
}

export function WordList({ id, title, ...props }: WordsProps & { id: string; title: string }) {
  return (
    <section id={id}>
      <h3>{`${title} (${props.words.length})`}</h3>
      <Words {...props} />
    </section>
  );
}
