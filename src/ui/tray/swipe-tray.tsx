import { turned } from "./grid.ts";
import { Tray, type TrayProps } from "./tray.tsx";
import { type Swiping, useSwipe } from "./use-swipe.ts";

/** A tray that also follows a finger. It stands apart so that pages with no swiping do not load that. */
export function SwipeTray(props: TrayProps & Swiping) {
  const { board, path = [], turns = 0, onSwipe } = props;
  const swipe = useSwipe(board, turned(board, turns), path, props);
  return <Tray {...props} swipe={onSwipe && swipe} />;
}
