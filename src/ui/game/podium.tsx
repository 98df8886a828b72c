import type { GameView, RoundView } from "../../engine/game/table/view.ts";
import { UNTRANSLATED } from "../attributes.ts";
import { classNames } from "../class-names.ts";
import { useTexts } from "../site.ts";
import { Avatar } from "./avatar.tsx";
import { type Award, awardsOf } from "./awards.ts";
import { pointsText } from "./format.ts";
import { type Side, sidesOf } from "./sides.ts";
import { Winner } from "./winner.tsx";
import { Written } from "./written.tsx";

const STEPS = 3;
/** A step has room for this many faces, and for the names of as many. */
const MOST_ON_A_STEP = 3;

const MEDALS: Record<Award["kind"], string> = {
  longest: "📏",
  abroad: "🌍",
  most: "📚",
  unique: "💎",
  bestRound: "🚀",
  flawless: "🎯",
  alike: "🤝",
  lastRound: "🏁",
  ownWord: "⭐",
  ownRound: "⭐",
  played: "🎲",
};

interface PodiumProps {
  game: GameView;
  /** The awards wait until all of the game's are there. */
  rounds: readonly RoundView[];
  you?: number | undefined;
}

/** The end of a game: who won it, and an award for each player. A table that plays together has no steps. */
export function Podium({ game, rounds, you }: PodiumProps) {
  const texts = useTexts("standings");
  if (game.champions.length === 0) return null;
  const played = game.players[0]?.points.length ?? 0;
  const isWhole = rounds.length === played && rounds.every(({ board, sheet }) => board === null || sheet);
  const sides = sidesOf(game, texts);
  const ranks = [...new Set(sides.map(({ rank }) => rank))].filter((rank) => rank <= STEPS);
  return (
    <section class="finish stack">
      <Winner game={game} round={played} />
      {game.teams.length !== 1 && (
        <ol class="podium">
          {ranks.map((rank) => (
            <Step key={rank} rank={rank} sides={sides.filter((side) => side.rank === rank)} />
          ))}
        </ol>
      )}
      {isWhole && <Awards game={game} rounds={rounds} you={you} />}
    </section>
  );
}

function Step({ rank, sides }: { rank: number; sides: readonly Side[] }) {
  const texts = useTexts("page");
  const faces = sides.flatMap(({ players }) => players).slice(0, MOST_ON_A_STEP);
  const names = sides.slice(0, MOST_ON_A_STEP).map(({ name }) => name);
  const more = sides.length - names.length;
  return (
    <li class={`rank-${rank}`}>
      <span class="podium-faces">
        {faces.map(({ player }) => (
          <Avatar key={player} player={player} />
        ))}
      </span>
      <b {...UNTRANSLATED}>
        {names.join(", ")}
        {more > 0 && ` +${more}`}
      </b>
      <span class="podium-step">
        <b>{rank}</b>
        {pointsText(texts, sides[0]?.total ?? 0)}
      </span>
    </li>
  );
}

function Awards({ game, rounds, you }: PodiumProps) {
  const texts = useTexts("reveal");
  const awards = awardsOf(game.players, rounds).sort((a, b) => Number(b.player === you) - Number(a.player === you));
  return (
    <ul class="awards" aria-label={texts.awardsTitle}>
      {awards.map(({ player, kind, count, word }) => (
        <li key={player} class={classNames(player === you && "you")}>
          <Avatar player={player} />
          <p>
            <b {...UNTRANSLATED}>{game.players.find((each) => each.player === player)?.name}</b>
            <small class="muted">
              {kind === "longest" || kind === "ownWord" ? texts.awards[kind] : texts.awards[kind]({ count })}{" "}
              {word && <Written entry={word} lang={word.lang} />}
            </small>
          </p>
          <span class="medal" aria-hidden="true">
            {MEDALS[kind]}
          </span>
        </li>
      ))}
    </ul>
  );
}
