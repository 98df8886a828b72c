import { useEffect, useRef } from "preact/hooks";
import { MAX_WORDS_PER_PLAYER } from "../../engine/game/limits.ts";
import { Problem } from "../../ui/notice.tsx";
import { useTexts } from "../../ui/site.ts";
import type { GameProps } from "./props.ts";
import { shownPad } from "./sheet.ts";

/** Why the round cannot be scored yet. */
export function Fault({ state: { fault, kept }, game }: GameProps) {
  const [texts, shared, page] = [useTexts("score"), useTexts("standings"), useTexts("page")];
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => void (fault && holder.current?.scrollIntoView({ block: "nearest" })), [fault]);

  function explain(): string | undefined {
    if (fault?.kind === "noBoard") {
      const missing = shownPad(kept.sheet).typing.draft.tiles.filter((tile) => tile === null).length;
      return `${page.tilesMissing({ tiles: missing })} ${texts.pointsNeedNoBoard}`;
    }
    const name = game.players.find(({ player }) => player === fault?.player)?.name ?? "";
    return fault && shared[fault.kind]({ name, limit: MAX_WORDS_PER_PLAYER });
  }

  const message = explain();
  return <div ref={holder}>{message && <Problem message={message} />}</div>;
}
