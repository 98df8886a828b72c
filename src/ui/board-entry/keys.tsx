import { useState } from "preact/hooks";
import { BLOCKED, formatTile, WILD } from "../../engine/board/board.ts";
import { type FoldRule, isAToZ, lettersOf } from "../../languages/fold.ts";
import { UNTRANSLATED } from "../attributes.ts";
import { classNames } from "../class-names.ts";
import { Menu } from "../options.tsx";
import { useTexts } from "../site.ts";
import { resized, SIDES, type Typing } from "./typing.ts";

/** The faces that no single key types. */
const FACES = ["qu", "q", "an", "er", "he", "in", "th"];

/** More keys than this take several rows. */
const KEYS_IN_A_ROW = 7;

interface KeysProps {
  rule: (FoldRule & { readonly code: string }) | undefined;
  isPairing: boolean;
  onFace(tile: string): void;
  onPair(): void;
  onDone(): void;
}

/** Keys for the tiles that a phone's keyboard lacks: a foreign alphabet's, and folded away, those of rare dice. */
export function Keys({ rule, isPairing, onFace, onPair, onDone }: KeysProps) {
  const texts = useTexts("page");
  const [showsRare, setShowsRare] = useState(false);
  const foreign = lettersOf(rule?.alphabet ?? "").filter((letter) => !isAToZ(letter));
  const isLatin = rule?.alphabet.includes("a") ?? true;
  const key = (face: string) => (
    <button key={face} type="button" aria-label={face === WILD ? texts.wild : undefined} onClick={() => onFace(face)}>
      {formatTile(face)}
    </button>
  );
  return (
    <fieldset class="keys" aria-label={texts.specialTiles} data-repeats>
      {foreign.length > 0 && (
        <div
          class={classNames("letters", foreign.length > KEYS_IN_A_ROW && "many")}
          lang={rule?.code}
          {...UNTRANSLATED}
        >
          {foreign.map(key)}
        </div>
      )}
      <div class="pair">
        <button type="button" class="quiet" aria-expanded={showsRare} onClick={() => setShowsRare(!showsRare)}>
          {texts.specialTiles}
        </button>
        <button type="button" class="primary" onClick={onDone}>
          {texts.done}
        </button>
      </div>
      <div class="faces" hidden={!showsRare} {...UNTRANSLATED}>
        {[...(isLatin ? FACES : []), WILD].map(key)}
      </div>
      <div class="pair" hidden={!showsRare}>
        <button type="button" aria-pressed={isPairing} onClick={onPair}>
          {texts.twoLetters}
        </button>
        <button type="button" onClick={() => onFace(BLOCKED)}>
          {texts.blocked}
        </button>
      </div>
    </fieldset>
  );
}

export function SizeMenu({ typing, onChange }: { typing: Typing; onChange(typing: Typing): void }) {
  const { rows, columns } = typing.draft;
  const isUsual = rows === columns && SIDES.includes(rows);
  const choices = SIDES.map((side) => [side, `${side}×${side}`] as const);
  return (
    <Menu
      label={useTexts("page").size}
      value={isUsual ? rows : 0}
      choices={isUsual ? choices : [...choices, [0, `${rows}×${columns}`]]}
      onChange={(side) => side > 0 && onChange(resized(typing, side))}
    />
  );
}
