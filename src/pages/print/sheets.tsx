// The two sheets. Each is drawn in one box that fits both A4 and Letter, so neither can run to a second page.

import { invitationAddress } from "../../api/invitation.ts";
import { BLOCKED, type Board, formatTile } from "../../engine/board/board.ts";
import { lettersOf } from "../../languages/fold.ts";
import { UNTRANSLATED } from "../../ui/attributes.ts";
import { classNames } from "../../ui/class-names.ts";
import { useClues, useCluesOrInitials } from "../../ui/clues.ts";
import { QrCode } from "../../ui/qr-code.tsx";
import { useTexts } from "../../ui/site.ts";
import { written } from "../../ui/word-chips.tsx";
import type { PrintState, Sheet } from "./state.ts";

interface SheetProps {
  invitation: NonNullable<PrintState["invitation"]>;
  sheet: Sheet;
}

/** A longer address gives a QR code too fine to scan at this size. */
const MOST_QR_CHARACTERS = 400;
/** A longer word gets one line, as it has no room for a line under each letter. */
const MOST_LETTER_BLANKS = 16;

export function Worksheet({ invitation, sheet: { words, others } }: SheetProps) {
  const texts = useTexts("make");
  const clueTo = useCluesOrInitials(invitation.lang, invitation.clues);
  const address = new URL(invitationAddress("play", invitation), location.href).href;
  const columns = words.length > 24 ? 3 : words.length > 5 ? 2 : 1;
  return (
    <article class="sheet worksheet">
      <p class="name-line">
        <span>{texts.name}</span> <span>{texts.date}</span>
      </p>
      <div class="task">
        <div>
          <h2>{texts.findWords({ words: words.length })}</h2>
          <p>{`${texts.howToFind} ${others.length > 0 ? texts.thereAreMore : ""}`}</p>
        </div>
        {address.length <= MOST_QR_CHARACTERS && <QrCode text={address} label={texts.play} />}
      </div>
      <Drawing board={invitation.board} />
      <ol
        class="blanks"
        style={{ "--columns": columns, "--rows": Math.ceil(words.length / columns) }}
        {...UNTRANSLATED}
      >
        {words.map((each, place) => {
          const [letters, clue] = [lettersOf(each.word), clueTo(each)];
          return (
            <li key={each.word}>
              <b>{place + 1}</b> <span class={classNames("clue", /^\P{L}+$/u.test(clue) && "picture")}>{clue}</span>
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

export function Key({ invitation: { board, lang, clues }, sheet: { words, others } }: SheetProps) {
  const texts = useTexts("make");
  const clueTo = useClues(lang, clues === "words" ? undefined : clues);
  const columns = Math.max(2, Math.ceil(Math.sqrt(words.length * (others.length > 0 ? 1 : 0.75))));
  return (
    <article class="sheet key">
      <h2>{texts.key}</h2>
      <ol class="paths" style={{ "--columns": columns, "--rows": Math.ceil(words.length / columns) }} {...UNTRANSLATED}>
        {words.map((each, place) => (
          <li key={each.word}>
            <p>
              <b>{`${place + 1}. ${written(each)}`}</b> {clueTo(each)}
            </p>
            <Drawing board={board} path={each.path} />
          </li>
        ))}
      </ol>
      {others.length > 0 && (
        <p class="others">
          <b>{texts.moreWords}</b> <span {...UNTRANSLATED}>{others.map(written).join(", ")}</span>
        </p>
      )}
    </article>
  );
}

/** A board in black and white. A path runs from a black disc through rings. */
function Drawing({ board: { rows, columns, tiles }, path }: { board: Board; path?: readonly number[] }) {
  const label = `${useTexts("page").board}: ${(path ?? [...tiles.keys()]).map((cell) => formatTile(tiles[cell] ?? "")).join(" ")}`;
  const centreOf = (cell: number) => ({ x: (cell % columns) * 100 + 50, y: Math.floor(cell / columns) * 100 + 50 });
  return (
    <svg
      class={path ? "drawing traced" : "drawing"}
      viewBox={`-3 -3 ${columns * 100 + 6} ${rows * 100 + 6}`}
      role="img"
      aria-label={label}
    >
      {path && <rect width={columns * 100} height={rows * 100} rx="14" />}
      {path && (
        <polyline
          points={path
            .map(centreOf)
            .map(({ x, y }) => `${x},${y}`)
            .join(" ")}
        />
      )}
      {tiles.map((tile, cell) => {
        const [{ x, y }, step] = [centreOf(cell), path?.indexOf(cell) ?? -1];
        return (
          <g key={cell} class={step === 0 ? "first" : step > 0 ? "on" : undefined}>
            {!path && <rect x={x - 46} y={y - 46} width="92" height="92" rx="14" />}
            {step >= 0 && <circle cx={x} cy={y} r="35" />}
            <text x={x} y={y} dy="0.35em">
              {tile === BLOCKED ? "■" : formatTile(tile)}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
