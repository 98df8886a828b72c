import { useEffect, useState } from "preact/hooks";
import { easyWord } from "../../../engine/game/easy-word.ts";
import type { PlayerView } from "../../../engine/game/table/view.ts";
import type { FoundWord } from "../../../engine/search/harvest.ts";
import { piecesAlong } from "../../../engine/search/path.ts";
import { fold } from "../../../languages/fold.ts";
import { Icon } from "../../../ui/icon.tsx";
import { Problem, Waiting } from "../../../ui/notice.tsx";
import { Nudge } from "../../../ui/nudge/nudge.tsx";
import { useSite, useTexts } from "../../../ui/site.ts";
import type { SeatedProps } from "../props.ts";

interface SeatNudgeProps extends SeatedProps {
  you: PlayerView;
  /** The player's list, to which no nudge leads. */
  words: readonly string[];
  min: number;
  /** Gives the tiles that are given away to the word being entered, for the player to go on from. */
  onTiles(path: readonly number[], text: string): void;
}

/** For a seat that the host allows nudges. Nothing is looked up until the player asks. */
export function SeatNudge(props: SeatNudgeProps) {
  const texts = useTexts("page");
  const [isAsked, setAsked] = useState(false);
  if (isAsked) return <Nudging {...props} />;
  return (
    <button type="button" onClick={() => setAsked(true)}>
      <Icon name="bulb" />
      {texts.hint}
    </button>
  );
}

function Nudging({ view, you, words, min, onTiles }: SeatNudgeProps) {
  const { dictionaries, services } = useSite();
  const terms = view.terms ?? view.settings;
  const lang = you.otherAlphabet ? terms.lang : you.lang;
  const [onBoard, setOnBoard] = useState<readonly FoundWord[] | Error | undefined>(undefined);
  const [skipped, setSkipped] = useState<readonly string[]>([]);
  const [given, setGiven] = useState({ word: "", step: 0 });

  function solve(): void {
    const distinct = terms.distinct ? "1" : undefined;
    const fields = { board: `${view.board}`, lang, min: `${min}`, distinct, qu: "0", list: "family", paths: "1" };
    setOnBoard(undefined);
    services?.callApi<{ words: FoundWord[] }>("solve", fields).then(({ words }) => setOnBoard(words), setOnBoard);
  }
  useEffect(solve, [lang, min]);
  if (onBoard instanceof Error) return <Problem message={onBoard.message} onRetry={solve} />;
  if (!onBoard) return <Waiting />;

  const listed = words.map((word) => fold(word, dictionaries[lang]?.language));
  const finds = view.together?.finds.map(({ word }) => word) ?? [];
  const easiest = easyWord(onBoard, [...listed, ...finds, ...skipped]);
  const target = easiest && { ...easiest, path: easiest.path ?? [] };
  const step = given.word === target?.word ? given.step : 0;

  function giveTile(): void {
    if (!target) return;
    const path = target.path.slice(0, step + 1);
    setGiven({ word: target.word, step: step + 1 });
    onTiles(path, piecesAlong(view, path, target.word).join(""));
  }

  function skip(): void {
    if (target) setSkipped([...skipped, target.word]);
    onTiles([], "");
  }

  return <Nudge board={view} lang={lang} target={target} step={step} onStep={giveTile} onAnother={skip} />;
}
