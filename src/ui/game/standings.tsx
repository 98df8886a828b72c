import type { GameView } from "../../engine/game/table/view.ts";
import { UNTRANSLATED } from "../attributes.ts";
import { classNames } from "../class-names.ts";
import { useTexts } from "../site.ts";
import { ranked, withMinus } from "./format.ts";

/** Each player's total, the leader first, with the rounds that it is made of. */
export function Standings({ game, you }: { game: GameView; you?: number | undefined }) {
  const texts = useTexts("standings");
  const played = (game.players[0]?.points.length ?? 0) - Number(game.phase === "playing");
  if (played <= 0) return null;
  return (
    <table class="standings">
      <caption>{texts.totals}</caption>
      <tbody>
        {ranked(game.players).map(({ player, rank, name, points, total }) => (
          <tr key={player} class={classNames(player === you && "you")}>
            <td class="muted">{rank}</td>
            <th scope="row" {...UNTRANSLATED}>
              {name}
            </th>
            <td class="muted">
              {played > 1 &&
                points
                  .slice(0, played)
                  .map((each) => withMinus(each ?? "–"))
                  .join(" · ")}
            </td>
            <td>{withMinus(total)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
