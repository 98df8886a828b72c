import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { SheetWord, WordStatus } from "../../engine/game/sheet.ts";
import type { ListView, PlayerView, RoundView } from "../../engine/game/table/view.ts";
import { UNTRANSLATED } from "../attributes.ts";
import { MeaningDialog } from "../dialogs.ts";
import { useTexts } from "../site.ts";
import { Tray } from "../tray/tray.tsx";
import { type Chip, WordChips, written } from "../word-chips.tsx";
import { withMinus } from "./format.ts";

/** At a larger table, only one's own list and the best one are open at first. */
const MOST_OPEN_LISTS = 6;

export interface RevealProps {
  round: RoundView;
  players: readonly PlayerView[];
  /** This phone's player, whose list comes first. */
  you?: number | undefined;
  /** Without it, a refused word has no button. */
  onAllow?: ((word: string, isAllowed: boolean) => void) | undefined;
  /** What a page adds at the end of a player's list. */
  more?: ((list: ListView, words: readonly SheetWord[], name: string) => ComponentChildren) | undefined;
}

/** A round's board, every list with the fate of each word, and the best words that nobody found. */
export function Reveal({ round, players, you, onAllow, more }: RevealProps) {
  const texts = useTexts("reveal");
  const [picked, setPicked] = useState<Chip | undefined>(undefined);
  const { sheet, lists = [], unfound = [], terms, tiles } = round;
  const lang = terms?.lang ?? "";
  const cards = lists
    .map((list, place) => {
      const score = sheet?.players[place];
      const name = players.find(({ player }) => player === list.player)?.name;
      const points = list.points ?? score?.points;
      return { list, name, words: score?.words ?? [], points: points === undefined ? undefined : points + list.bonus };
    })
    .filter(({ name, words }) => name !== undefined || words.length > 0)
    .sort((a, b) => Number(b.list.player === you) - Number(a.list.player === you) || (b.points ?? 0) - (a.points ?? 0));

  return (
    <div class="reveal">
      {tiles.length > 0 && <Tray board={round} />}
      {sheet && <p class="note muted">{texts.tapForMeaning}</p>}
      {cards.map(({ list, name = texts.leftTable, words, points }, place) => (
        <details
          key={list.player}
          class="card fold list"
          open={cards.length <= MOST_OPEN_LISTS || place < 2 || list.late.length > 0}
        >
          <summary>
            <span {...UNTRANSLATED}>{name}</span>
            <Points points={points} />
          </summary>
          <div class="stack">
            <Words words={words} lang={lang} isStriking={terms?.strike} onPick={setPicked} onAllow={onAllow} />
            {list.points !== null && <p class="muted">{texts.pointsEntered}</p>}
            {list.points === null && sheet && words.length === 0 && <p class="muted">{texts.noWords}</p>}
            {list.bonus > 0 && <p class="muted">{texts.withBonus({ points: list.bonus })}</p>}
            {more?.(list, words, name)}
          </div>
        </details>
      ))}
      {unfound.length > 0 && (
        <section class="unfound">
          <h3>{texts.nobodyFound}</h3>
          <WordChips words={unfound} lang={lang} onPick={setPicked} />
        </section>
      )}
      {picked && (
        <MeaningDialog
          word={picked.word}
          spellings={picked.spellings}
          lang={lang}
          board={round}
          onClose={() => setPicked(undefined)}
        />
      )}
    </div>
  );
}

function Points({ points }: { points: number | undefined }) {
  const texts = useTexts("page");
  return <span class="points">{points === undefined ? "–" : withMinus(texts.points({ points }))}</span>;
}

interface WordsProps extends Pick<RevealProps, "onAllow"> {
  words: readonly SheetWord[];
  lang: string;
  isStriking: boolean | undefined;
  onPick(word: Chip): void;
}

function Words({ words, lang, isStriking, onPick, onAllow }: WordsProps) {
  const texts = useTexts("reveal");
  const group = (status: WordStatus, title: string) => {
    const chips = [
      ...new Map(words.filter((word) => word.status === status).map((word) => [word.word, word])).values(),
    ];
    return (
      chips.length > 0 && (
        <div class={status}>
          <h3>{title}</h3>
          <WordChips words={chips} lang={lang} onPick={onPick} />
        </div>
      )
    );
  };
  return (
    <>
      {group("scored", isStriking ? texts.unique : texts.found)}
      {group("shared", texts.shared)}
      {group("duplicate", texts.listedTwice)}
      {words.map((word) => word.message && <Dispute key={word.word} word={word} onAllow={onAllow} />)}
    </>
  );
}

function Dispute({ word, onAllow }: { word: SheetWord } & Pick<RevealProps, "onAllow">) {
  const texts = useTexts("reveal");
  const label = word.accepted ? texts.disallow : texts.allow;
  return (
    <div class="dispute">
      <p>
        <b {...UNTRANSLATED}>{written(word)}</b> {word.points < 0 && withMinus(word.points)}
        <small class="muted">{word.accepted ? texts.allowed : word.message}</small>
      </p>
      {onAllow && (
        <button
          type="button"
          aria-label={`${label}: ${written(word)}`}
          onClick={() => onAllow(word.word, !word.accepted)}
        >
          {label}
        </button>
      )}
    </div>
  );
}
