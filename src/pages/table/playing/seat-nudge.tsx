import { useEffect, useState } from "preact/hooks";
import { easyWord } from "../../../engine/game/easy-word.ts";
import type { PlayerView } from "../../../engine/game/table/view.ts";
import type { FoundWord } from "../../../engine/search/harvest.ts";
import { findPath, piecesAlong } from "../../../engine/search/path.ts";
import { fold } from "../../../languages/fold.ts";
import { Icon } from "../../../ui/icon.tsx";
import { Problem, Waiting } from "../../../ui/notice.tsx";
import { Nudge } from "../../../ui/nudge/nudge.tsx";
import { useSite, useTexts } from "../../../ui/site.ts";
import { ownGoal } from "../membership.ts";
import type { SeatedProps } from "../props.ts";
import { membershipOf } from "../state.ts";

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

/** A word that a nudge can lead to. A teacher's may have her clue. */
type Candidate = FoundWord & { readonly clue?: string | undefined };

function Nudging({ state, view, device, you, words, min, onTiles }: SeatNudgeProps) {
  const { dictionaries, services } = useSite();
  const texts = useTexts("table");
  const terms = view.terms ?? view.settings;
  const lang = you.otherAlphabet || view.goal ? terms.lang : you.lang;
  const [onBoard, setOnBoard] = useState<readonly Candidate[] | Error | undefined>(undefined);
  const [skipped, setSkipped] = useState<readonly string[]>([]);
  const [given, setGiven] = useState({ word: "", step: 0 });

  async function goalWords(): Promise<Candidate[]> {
    const round = await device.fetchRound(view.round, { asHost: false });
    if (!round?.goal) throw new Error(texts.notSent);
    return round.goal.map(({ word = "", clue }) => ({
      word,
      clue,
      points: 0,
      common: true,
      path: [...(findPath(view, word) ?? [])],
    }));
  }

  async function boardWords(): Promise<Candidate[] | undefined> {
    const distinct = terms.distinct ? "1" : undefined;
    const fields = { board: `${view.board}`, lang, min: `${min}`, distinct, qu: "0", list: "family", paths: "1" };
    return (await services?.callApi<{ words: FoundWord[] }>("solve", fields))?.words;
  }

  function lookUp(): void {
    setOnBoard(undefined);
    (view.goal ? goalWords() : boardWords()).then(setOnBoard, setOnBoard);
  }
  useEffect(lookUp, [lang, min]);
  if (onBoard instanceof Error) return <Problem message={onBoard.message} onRetry={lookUp} />;
  if (!onBoard) return <Waiting />;

  const finds = [...(view.together?.finds ?? []), ...(ownGoal(membershipOf(state), view) ?? [])];
  const found = [...words, ...finds.flatMap(({ word }) => word ?? [])].map((word) =>
    fold(word, dictionaries[lang]?.language),
  );
  // A lesson has few words, so those that were passed over come round again.
  const easiest = easyWord(onBoard, [...found, ...skipped]) ?? easyWord(onBoard, found);
  const target = easiest && { ...easiest, path: easiest.path ?? [] };
  const step = given.word === target?.word ? given.step : 0;

  function giveTile(): void {
    if (!target) return;
    const path = target.path.slice(0, step + 1);
    setGiven({ word: target.word, step: step + 1 });
    onTiles(path, piecesAlong(view, path, target.word).join(""));
  }

  function skip(): void {
    if (target) setSkipped([...(skipped.includes(target.word) ? [] : skipped), target.word]);
    onTiles([], "");
  }

  const clue = target?.clue ? { clue: target.clue } : undefined;
  return <Nudge board={view} lang={lang} target={target} clue={clue} step={step} onStep={giveTile} onAnother={skip} />;
}
