import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import type { Invitation } from "../../../api/invitation.ts";
import { useOptionNames } from "../../../ui/options.tsx";
import { useSite, useTexts } from "../../../ui/site.ts";
import { lengthName, TimeMenu } from "../../../ui/timer/time-menu.tsx";
import type { PlayProps } from "../state.ts";
import { dayName, headlineOf } from "../terms.ts";
import { HiddenBoard } from "./hidden-board.tsx";

interface InvitationProps extends PlayProps {
  invitation: Invitation;
  /** The offer to see how the game is played. */
  rules: ComponentChild;
}

export function InvitationCard({ state, dispatch, invitation, rules }: InvitationProps) {
  const [texts, timer, { reader, dictionaries }] = [useTexts("play"), useTexts("timer"), useSite()];
  const { board, size, day, lang, options, goal, result, noResult } = invitation;
  const [seconds, setSeconds] = useState(invitation.seconds ?? (goal ? 0 : state.settings.seconds));
  const terms = [
    day && dayName(reader, day),
    board ? `${board.rows}×${board.columns}` : size && `${size}×${size}`,
    dictionaries[lang]?.name,
    invitation.seconds !== undefined && lengthName(timer, seconds),
    ...useOptionNames(options),
  ];
  const missing = noResult ? texts.noResult[noResult] : result?.lost && texts.wordsLost({ words: result.lost });
  return (
    <div id="invitation" class="stack">
      {Boolean(missing) && <p class="notice bad">{missing}</p>}
      <section class="card hero stack">
        <HiddenBoard rows={board?.rows ?? size ?? 4} columns={board?.columns ?? size ?? 4} />
        <h2>{headlineOf(texts, invitation)}</h2>
        <p>{terms.filter(Boolean).join(" · ")}</p>
        {invitation.seconds === undefined && <TimeMenu seconds={seconds} onChange={setSeconds} endless />}
        <button
          type="button"
          class="primary big"
          onClick={() => dispatch({ type: "order", terms: { ...invitation, seconds } })}
        >
          {timer.start}
        </button>
        <small class="muted">{`${texts.howToPlay} ${texts.ruleNotes[options.rules]} ${texts.hiddenUntilStart}`}</small>
      </section>
      <div class="pair">
        {rules}
        {state.embedded ? (
          <a class="button quiet" href="/play" target="_blank" rel="noopener">
            Boggle Buddy ↗
          </a>
        ) : (
          <button type="button" class="quiet" onClick={() => dispatch({ type: "to-lobby" })}>
            {texts.otherGame}
          </button>
        )}
      </div>
    </div>
  );
}
