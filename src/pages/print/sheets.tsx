// The two sheets. Each is drawn in one box that fits both A4 and Letter, so neither can run to a second page.
import { invitationAddress } from "../../api/invitation.ts";
import type { PackBoard } from "../../api/pack.ts";
import { ownClueOf } from "../../engine/game/own-clues.ts";
import { lettersOf } from "../../languages/fold.ts";
import { UNTRANSLATED } from "../../ui/attributes.ts";
import { classNames } from "../../ui/class-names.ts";
import { useClues, useCluesOrInitials } from "../../ui/clues.ts";
import { QrCode } from "../../ui/qr-code.tsx";
import { useSeenClues } from "../../ui/seen-clues.ts";
import { useSite, useTexts } from "../../ui/site.ts";
import { written } from "../../ui/word-chips.tsx";
import { Drawing } from "./drawing.tsx";
import type { Sheet, SheetWord } from "./state.ts";

interface SheetProps {
  invitation: PackBoard;
  sheet: Sheet;
  /** Which board of a pack it is. */
  label: string | undefined;
}

/** A longer address gives a QR code too fine to scan at this size. */
const MOST_QR_CHARACTERS = 500;
/** A longer word gets one line, as it has no room for a line under each letter. */
const MOST_LETTER_BLANKS = 16;
/** With a longer clue, a short list gets the whole width. */
const LONG_CLUE = 24;

/** In the sheet's ems, as in style.css. */
const ROOM = { width: 45, blanks: 29, blank: 4.25, paths: 56, pathsAboveOthers: 40 };
/** The area that a character takes in square ems, with its share of the ragged ends of lines. */
const CHARACTER_AREA = 0.92;

/** The largest type, up to `largest`, at which a text wraps into a box. */
const typeSize = (text: string, width: number, height: number, largest: number) =>
  `${Math.min(largest, Math.sqrt((width * height) / (CHARACTER_AREA * text.length))).toFixed(2)}em`;

export function Worksheet({ invitation, sheet: { words, others }, label }: SheetProps) {
  const texts = useTexts("make");
  const clueTo = useCluesOrInitials(invitation.lang, invitation.clues, invitation.ownClues);
  const address = new URL(invitationAddress("play", useSeenClues(invitation)), location.href).href;
  const hasLongClue = words.some((each) => clueTo(each).length > LONG_CLUE);
  const columns = words.length > 24 ? 3 : words.length > (hasLongClue ? 12 : 5) ? 2 : 1;
  const rows = Math.ceil(words.length / columns);
  const clueBox = [(0.4 * ROOM.width) / columns - 0.5, Math.min(ROOM.blank, ROOM.blanks / rows) - 0.3] as const;
  return (
    <article class="sheet worksheet">
      <p class="name-line">
        <span>{texts.name}</span> <span>{texts.date}</span>
      </p>
      <div class="task">
        <div>
          <p>{label}</p>
          <h2>{texts.findWords({ words: words.length })}</h2>
          <p>{`${texts.howToFind} ${others.length > 0 ? texts.thereAreMore : ""}`}</p>
        </div>
        {address.length <= MOST_QR_CHARACTERS && <QrCode text={address} label={texts.play} />}
      </div>
      <Drawing board={invitation.board} />
      <ol class="blanks" style={{ "--columns": columns, "--rows": rows }} {...UNTRANSLATED}>
        {words.map((each, place) => {
          const [letters, clue] = [lettersOf(each.word), clueTo(each)];
          const isPicture = /^[^\p{L}\d]{1,12}$/u.test(clue);
          return (
            <li key={each.word}>
              <b>{place + 1}</b>{" "}
              <span
                class={classNames("clue", isPicture && "picture")}
                style={isPicture ? {} : { fontSize: typeSize(clue, ...clueBox, 1) }}
              >
                {clue}
              </span>
              <span class="blank">
                {letters.length > MOST_LETTER_BLANKS ? <i class="long" /> : letters.map((_, at) => <i key={at} />)}
              </span>
            </li>
          );
        })}
      </ol>
    </article>
  );
}

export function Key({ invitation, sheet: { words, others }, label }: SheetProps) {
  const { board, lang, clues, ownClues } = invitation;
  const texts = useTexts("make");
  const code = useSite().dictionaries[lang]?.language?.code;
  const clueTo = useClues(lang, clues === "words" ? undefined : clues, ownClues);
  const columns = Math.max(2, Math.ceil(Math.sqrt(words.length * (others.length > 0 ? 1 : 0.75))));
  const rows = Math.ceil(words.length / columns);
  const answerOf = (each: SheetWord, place: number) =>
    `${place + 1}. ${ownClueOf(invitation.written, each) || written(each)}`;
  const longest =
    words.map((each, place) => `${answerOf(each, place)} ${clueTo(each)}`).sort((a, b) => b.length - a.length)[0] ?? "";
  const height = (0.4 * (others.length > 0 ? ROOM.pathsAboveOthers : ROOM.paths)) / rows;
  const fontSize = typeSize(longest, ROOM.width / columns - 1, height, Math.min(1.125, 4.5 / columns));
  return (
    <article class="sheet key">
      <div class="task">
        <h2>{texts.key}</h2>
        <p>{label}</p>
      </div>
      <ol class="paths" style={{ "--columns": columns, "--rows": rows }} {...UNTRANSLATED}>
        {words.map((each, place) => (
          <li key={each.word}>
            <p style={{ fontSize }}>
              <b lang={code}>{answerOf(each, place)}</b> {clueTo(each)}
            </p>
            <Drawing board={board} path={each.path} />
          </li>
        ))}
      </ol>
      {others.length > 0 && (
        <p class="others">
          <b>{texts.moreWords}</b>{" "}
          <span lang={code} {...UNTRANSLATED}>
            {others.map(written).join(", ")}
          </span>
        </p>
      )}
    </article>
  );
}
