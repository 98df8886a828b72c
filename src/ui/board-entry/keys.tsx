import { BLOCKED, formatTile, WILD } from "../../engine/board/board.ts";
import { type FoldRule, isAToZ, lettersOf } from "../../languages/fold.ts";
import { UNTRANSLATED } from "../attributes.ts";
import { Menu } from "../options.tsx";
import { useTexts } from "../site.ts";
import { resized, SIDES, type Typing } from "./typing.ts";

/** The faces that no single key types. */
const FACES = ["qu", "q", "an", "er", "he", "in", "th"];

interface KeysProps {
  rule: FoldRule | undefined;
  isPairing: boolean;
  onFace(tile: string): void;
  onPair(): void;
  onDone(): void;
}

/** Keys for the tiles that a phone's keyboard lacks, a foreign alphabet's among them. */
export function Keys({ rule, isPairing, onFace, onPair, onDone }: KeysProps) {
  const texts = useTexts("page");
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
        <div class="letters" {...UNTRANSLATED}>
          {foreign.map(key)}
        </div>
      )}
      <div class="faces" {...UNTRANSLATED}>
        {[...(isLatin ? FACES : []), WILD].map(key)}
      </div>
      <div class="pair">
        <button type="button" aria-pressed={isPairing} onClick={onPair}>
          {texts.twoLetters}
        </button>
        <button type="button" onClick={() => onFace(BLOCKED)}>
          {texts.blocked}
        </button>
        <button type="button" class="primary" onClick={onDone}>
          {texts.done}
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
