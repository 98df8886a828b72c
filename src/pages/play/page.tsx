import type { Invitation } from "../../api/invitation.ts";
import type { Texts } from "../../texts/generated/types.ts";
import type { Page } from "../../ui/page.ts";
import { blankState } from "./state.ts";
import { headlineOf } from "./terms.ts";
import { Heading, PlayView } from "./view.tsx";

export const playPage: Page = {
  name: "play",
  areas: ["play", "timer"],
  blank: ({ play }) => ({
    title: play.title,
    description: play.description,
    view: <PlayView state={blankState()} dispatch={() => {}} />,
  }),
};

/** One round of /play, for another site's frame. */
export const embedPage: Page = {
  ...playPage,
  name: "embed",
  framedPartOf: playPage.name,
  blank: ({ play }) => ({ title: play.title, description: play.description, view: <Heading isFramed /> }),
};

/** What a messenger shows of a link. It gives away no letter and no word. */
export function previewOf({ play }: Texts, invitation: Invitation, language: string) {
  const { day, toBeat, result, board, size = 4 } = invitation;
  const shape = board ? `${board.rows}×${board.columns}` : day && `${size}×${size}`;
  const game = [day && `${play.dailyBoard} ${day}`, shape, language].filter(Boolean).join(" · ");
  const headline = headlineOf(play, invitation);
  return {
    title: day && !toBeat && !result ? game : `${headline} · ${game}`,
    description: `${play.howToPlay} ${play.hiddenUntilStart}`,
  };
}
