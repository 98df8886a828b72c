import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { SheetWord } from "../../engine/game/sheet.ts";
import type { ListView, PlayerView, RoundView } from "../../engine/game/table/view.ts";
import { UNTRANSLATED } from "../attributes.ts";
import { MeaningDialog } from "../dialogs.ts";
import { useSite, useTexts } from "../site.ts";
import { Tray } from "../tray/tray.tsx";
import { type Chip, WordChips } from "../word-chips.tsx";
import { Avatar } from "./avatar.tsx";
import { pointsText } from "./format.ts";
import { JudgedWords } from "./judged-words.tsx";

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
  const [texts, { dictionaries }] = [useTexts("reveal"), useSite()];
  const [picked, setPicked] = useState<(Chip & { lang?: string }) | undefined>(undefined);
  const { sheet, lists = [], unfound = [], terms, tiles } = round;
  const lang = terms?.lang ?? "";
  const isMixed = lists.some((list) => list.lang !== lang);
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
            <Avatar player={list.player} />
            <span class="name">
              <span {...UNTRANSLATED}>{name}</span>
              {isMixed && <small class="muted">{dictionaries[list.lang]?.name ?? list.lang}</small>}
            </span>
            <Points points={points} />
          </summary>
          <div class="stack">
            <JudgedWords
              words={words}
              lang={list.lang}
              isStriking={terms?.strike}
              onPick={setPicked}
              onAllow={onAllow}
            />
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
          lang={picked.lang ?? lang}
          board={round}
          onClose={() => setPicked(undefined)}
        />
      )}
    </div>
  );
}

function Points({ points }: { points: number | undefined }) {
  const texts = useTexts("page");
  return <span class="points">{points === undefined ? "–" : pointsText(texts, points)}</span>;
}
