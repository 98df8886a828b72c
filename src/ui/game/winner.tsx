import { useState } from "preact/hooks";
import type { GameView } from "../../engine/game/table/view.ts";
import { classNames } from "../class-names.ts";
import { Icon } from "../icon.tsx";
import { useTexts } from "../site.ts";
import { namesOf } from "./format.ts";
import { isProvisional } from "./provisional.ts";
import { ResultDialog } from "./result-dialog.tsx";
import { sidesOf } from "./sides.ts";

/** Who won the game once it is over. Until then, who won the round or which team leads. */
export function Winner({ game, round }: { game: GameView; round: number }) {
  const texts = useTexts("reveal");
  const leaders = useLeaders(game);
  const best = Math.max(...game.players.map(({ points }) => points[round - 1] ?? -Infinity));
  if (best === -Infinity) return null;

  function line(): string | undefined {
    if (game.champions.length > 0) return `🏆 ${leaders}`;
    if (game.teams.length > 0) return leaders;
    const winners = game.players.filter(({ points }) => best > 0 && points[round - 1] === best);
    if (winners.length > 1) return texts.tie({ names: namesOf(winners) });
    return winners[0] && texts.wins({ name: winners[0].name });
  }

  // Nobody is hailed whom a late word could still overtake.
  const cheer = isProvisional(game) ? undefined : line();
  return (
    <p class={classNames("winner notice", cheer && "good")} role="status">
      {cheer ?? (isProvisional(game) ? texts.lateWordsWait : texts.nobodyScored)}
    </p>
  );
}

/** A sentence on who has the most points in all. */
function useLeaders(game: GameView): string {
  const [texts, shared] = [useTexts("reveal"), useTexts("standings")];
  const leaders = sidesOf(game, shared).filter(({ rank }) => rank === 1);
  const names = namesOf(leaders);
  if (game.teams.length === 1) return texts.scoredTogether({ points: leaders[0]?.total ?? 0 });
  if (game.champions.length === 0) return leaders.length > 1 ? texts.tie({ names }) : texts.leads({ name: names });
  return leaders.length > 1 ? texts.champions({ names }) : texts.champion({ name: names });
}

/** Offers a finished game's result as text. */
export function ShareResult({ game }: { game: GameView }) {
  const [texts, shared] = [useTexts("reveal"), useTexts("standings")];
  const [isOpen, setOpen] = useState(false);
  const leaders = useLeaders(game);
  if (game.champions.length === 0) return null;
  const lines = sidesOf(game, shared).map(
    ({ rank, team, name, players, total }) => `${rank}. ${name}${team > 0 ? ` (${namesOf(players)})` : ""}: ${total}`,
  );
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <Icon name="share" />
        {texts.shareResult}
      </button>
      {isOpen && (
        <ResultDialog text={[`Boggle Buddy 🏆 ${leaders}`, ...lines].join("\n")} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
