import { useState } from "preact/hooks";
import type { GameView } from "../../engine/game/table/view.ts";
import type { RevealTexts } from "../../texts/generated/types.ts";
import { classNames } from "../class-names.ts";
import { Icon } from "../icon.tsx";
import { useTexts } from "../site.ts";
import { namesOf, ranked } from "./format.ts";
import { ResultDialog } from "./result-dialog.tsx";

/** Who won the game once it is over, and until then who won the round. */
export function Winner({ game, round }: { game: GameView; round: number }) {
  const texts = useTexts("reveal");
  const isOver = game.champions.length > 0;
  const best = Math.max(...game.players.map(({ points }) => points[round - 1] ?? -Infinity));
  if (best === -Infinity) return null;
  const winners = game.players.filter(({ points }) => best > 0 && points[round - 1] === best);
  const names = namesOf(winners);
  const winnersLine = winners.length > 1 ? texts.tie({ names }) : texts.wins({ name: names });
  const roundLine = winners.length === 0 ? texts.nobodyScored : winnersLine;
  return (
    <p class={classNames("winner notice", (isOver || winners.length > 0) && "good")} role="status">
      {isOver ? `🏆 ${championLine(texts, game)}` : roundLine}
    </p>
  );
}

function championLine(texts: RevealTexts, { players, champions }: GameView): string {
  const names = namesOf(players.filter(({ player }) => champions.includes(player)));
  return champions.length > 1 ? texts.champions({ names }) : texts.champion({ name: names });
}

/** Offers a finished game's result as text. */
export function ShareResult({ game }: { game: GameView }) {
  const texts = useTexts("reveal");
  const [isOpen, setOpen] = useState(false);
  if (game.champions.length === 0) return null;
  const lines = ranked(game.players).map(({ rank, name, total }) => `${rank}. ${name}: ${total}`);
  const text = [`Boggle Buddy 🏆 ${championLine(texts, game)}`, ...lines].join("\n");
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <Icon name="share" />
        {texts.shareResult}
      </button>
      {isOpen && <ResultDialog text={text} onClose={() => setOpen(false)} />}
    </>
  );
}
