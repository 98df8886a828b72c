import { useLayoutEffect, useRef } from "preact/hooks";
import { invitationAddress } from "../../api/invitation.ts";
import { type PackBoard, packAddress } from "../../api/pack.ts";
import { randomSeed } from "../../engine/game/random.ts";
import { SIZES } from "../../engine/game/sizes.ts";
import { findPath } from "../../engine/search/path.ts";
import { fold } from "../../languages/fold.ts";
import { UNTRANSLATED } from "../../ui/attributes.ts";
import { ShareDialog } from "../../ui/dialogs.ts";
import { EmbedSnippet } from "../../ui/embed-snippet.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useSeenClues } from "../../ui/seen-clues.ts";
import { useSite, useTexts } from "../../ui/site.ts";
import { Tray } from "../../ui/tray/tray.tsx";
import { isStale, isTooLong, packBoards, usedRows } from "./pack.ts";
import type { MakeProps } from "./state.ts";

/** The boards that were made, and what can be done with them. */
export function Outcome(props: MakeProps) {
  const { state, dispatch } = props;
  const { pack, order, shown } = state;
  const texts = useTexts("make");
  const holder = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (order || pack) holder.current?.scrollIntoView({ block: "nearest" });
  }, [order, pack]);
  const boards = packBoards(state);
  const board = boards[shown];
  const isOld = isStale(state);
  return (
    <section ref={holder} id="outcome" class={board ? "card stack" : "stack"} aria-busy={order !== undefined}>
      <Remarks {...props} isOld={isOld} />
      {!board && !order && <Promises />}
      {boards.length > 1 && (
        <div class="boards">
          {boards.map((_, at) => (
            <button
              key={at}
              type="button"
              aria-pressed={at === shown}
              aria-label={texts.boardOf({ number: at + 1, boards: boards.length })}
              onClick={() => dispatch({ type: "show", board: at })}
            >
              {at + 1}
            </button>
          ))}
        </div>
      )}
      {board && <ShownBoard {...props} shown={board} boards={boards} isOld={isOld} />}
    </section>
  );
}

/** What the page will give, shown where the board will be. */
function Promises() {
  const texts = useTexts("make");
  const promises = [
    ["people", texts.playWithClass, texts.classPromise],
    ["print", texts.worksheet, texts.printPromise],
    ["share", texts.linkForClass, texts.linkPromise],
  ] as const;
  return (
    <ul class="promises card hero stack">
      {promises.map(([icon, name, promise]) => (
        <li key={icon}>
          <Icon name={icon} />
          <p>
            <strong>{name}</strong> <small class="muted">{promise}</small>
          </p>
        </li>
      ))}
    </ul>
  );
}

function Remarks({ state, dispatch, isOld }: MakeProps & { isOld: boolean }) {
  const { pack, order, size } = state;
  const texts = useTexts("make");
  const isCurrent = pack && !order && !isOld;
  const larger = size && SIZES.find((side) => side > size);
  const make = () => dispatch({ type: "make", seed: randomSeed() });
  return (
    <div id="remarks" class="stack" role="status">
      {order && <p class="note muted">{texts.making}</p>}
      {isOld && !order && (
        <div class="notice problem stale">
          <p>{texts.stale}</p>
          <button type="button" class="primary" onClick={make}>
            {texts.makeAgain}
          </button>
        </div>
      )}
      {isCurrent && pack.boards.length > 0 && (
        <h2>
          {pack.boards.length > 1
            ? texts.packOf({ boards: pack.boards.length })
            : texts.holds({ words: pack.boards[0]?.goal.length ?? 0 })}
        </h2>
      )}
      {isCurrent && pack.missing.length > 0 && (
        <div class="notice bad problem">
          <p>{texts.noRoom({ words: pack.missing.join(", "), size: size ?? Math.max(...SIZES) })}</p>
          {larger && (
            <button
              type="button"
              onClick={() => {
                dispatch({ type: "set", changes: { size: larger } });
                make();
              }}
            >
              {texts.useSize({ size: larger })}
            </button>
          )}
        </div>
      )}
    </div>
  );
}

function ShownBoard(props: MakeProps & { shown: PackBoard; boards: readonly PackBoard[]; isOld: boolean }) {
  const { state, dispatch, shown, boards, isOld } = props;
  const { board, lang, goal = [] } = shown;
  const texts = useTexts("make");
  const rule = useSite().dictionaries[lang]?.language;
  const invitation = useSeenClues(shown);
  const picked = state.picked && fold(state.picked, rule);
  const longClue = usedRows(state).find(({ clue }) => isTooLong(clue));
  return (
    <div class={isOld || state.order ? "made old stack" : "made stack"}>
      <Tray board={board} word={picked} path={picked ? findPath(board, picked) : undefined} />
      {!isOld && (
        <ul class="chips" {...UNTRANSLATED}>
          {goal.map((word) => (
            <li key={word}>
              <button
                type="button"
                aria-pressed={word === state.picked}
                onClick={() => dispatch({ type: "pick", word })}
              >
                <span lang={rule?.code}>{word}</span> <small>{invitation.ownClues?.[word]}</small>
              </button>
            </li>
          ))}
        </ul>
      )}
      {!isOld && longClue && <p class="notice bad">{texts.shortenClue({ word: longClue.written })}</p>}
      {!isOld && !longClue && (
        <>
          <a
            class="button primary big"
            href={packAddress("table", [{ ...shown, ownClues: invitation.ownClues }], { lang })}
          >
            <Icon name="people" />
            {texts.playWithClass}
          </a>
          <div class="grid ways">
            <a class="button" href={packAddress("print", boards, { key: "last" })}>
              <Icon name="print" />
              {boards.length > 1 ? texts.printPack : texts.worksheet}
            </a>
            <button type="button" onClick={() => dispatch({ type: "share", isSharing: true })}>
              <Icon name="share" />
              {texts.linkForClass}
            </button>
            <a class="button" href={invitationAddress("play", invitation)}>
              <Icon name="play" />
              {texts.play}
            </a>
            <button type="button" data-repeats onClick={() => dispatch({ type: "make", seed: randomSeed() })}>
              <Icon name="dice" />
              {texts.tryAnother}
            </button>
          </div>
          <EmbedSnippet invitation={invitation} />
        </>
      )}
      {state.isSharing && (
        <ShareDialog
          title={texts.linkForClass}
          address={invitationAddress("game", invitation)}
          onClose={() => dispatch({ type: "share", isSharing: false })}
        />
      )}
    </div>
  );
}
