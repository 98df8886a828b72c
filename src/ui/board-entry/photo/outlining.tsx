import { useRef } from "preact/hooks";
import { SIZES } from "../../../engine/game/sizes.ts";
import { isClockwise, type Point, planeBetween } from "../../../photo/plane.ts";
import { Menu } from "../../options.tsx";
import { useTexts } from "../../site.ts";
import type { Dispatch } from "../../store.ts";
import { Picture } from "./picture.tsx";
import type { Action, Outline } from "./state.ts";

interface OutliningProps {
  picture: ImageData;
  outline: Outline;
  miss?: "noBoard" | "stillNoBoard";
  dispatch: Dispatch<Action>;
}

const SIZE_CHOICES = SIZES.map((side) => [side, `${side}×${side}`] as const);
/** In the picture's pixels. */
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -12, y: 0 },
  ArrowRight: { x: 12, y: 0 },
  ArrowUp: { x: 0, y: -12 },
  ArrowDown: { x: 0, y: 12 },
};

const within = (value: number, most: number) => Math.min(Math.max(value, 0), most);

/** The whole picture under a grid, whose corners the player drags to the board's. */
export function Outlining({ picture, outline, miss, dispatch }: OutliningProps) {
  const [texts, page] = [useTexts("photo"), useTexts("page")];
  const { width, height } = picture;
  const { corners, size } = outline;
  const frame = useRef<HTMLDivElement>(null);
  /** From the finger to the corner that it holds, so that the corner does not jump under it. */
  const grip = useRef<Point>({ x: 0, y: 0 });

  function move(index: number, from: Point, by: Point): void {
    const moved = corners.with(index, { x: within(from.x + by.x, width), y: within(from.y + by.y, height) });
    if (isClockwise(moved)) dispatch({ type: "outline", outline: { corners: moved, size } });
  }

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const box = (frame.current as HTMLElement).getBoundingClientRect();
    return { x: ((clientX - box.left) / box.width) * width, y: ((clientY - box.top) / box.height) * height };
  }

  return (
    <>
      <p class={miss ? "notice bad" : "note"} role="status">
        {texts[miss ?? "dragCorners"]}
      </p>
      <div class="outline" ref={frame} style={{ "--shape": width / height }}>
        <Picture pixels={picture} label={texts.picture} />
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <path d={gridLines(outline)} />
        </svg>
        {corners.map((corner, index) => (
          <button
            key={index}
            type="button"
            aria-label={texts.corner({ number: index + 1 })}
            style={{ left: `${(100 * corner.x) / width}%`, top: `${(100 * corner.y) / height}%` }}
            onPointerDown={(event) => {
              const { x, y } = pointOf(event);
              grip.current = { x: corner.x - x, y: corner.y - y };
              event.currentTarget.setPointerCapture(event.pointerId);
            }}
            onPointerMove={(event) => {
              if (event.currentTarget.hasPointerCapture(event.pointerId)) move(index, pointOf(event), grip.current);
            }}
            onKeyDown={(event) => {
              const step = ARROWS[event.key];
              if (!step) return;
              event.preventDefault();
              move(index, corner, step);
            }}
          />
        ))}
      </div>
      <div class="pair">
        <Menu
          label={page.size}
          value={size}
          choices={SIZE_CHOICES}
          onChange={(size) => dispatch({ type: "outline", outline: { corners, size } })}
        />
        <button type="button" class="primary" onClick={() => dispatch({ type: "read", outline })}>
          {texts.read}
        </button>
      </div>
    </>
  );
}

function gridLines({ corners, size }: Outline): string {
  const plane = planeBetween(corners, size);
  const at = (column: number, row: number) => {
    const { x, y } = plane(column - 0.5, row - 0.5);
    return `${x} ${y}`;
  };
  const lines = (_: unknown, line: number) => `M${at(line, 0)}L${at(line, size)}M${at(0, line)}L${at(size, line)}`;
  return Array.from({ length: size + 1 }, lines).join("");
}
