const STROKES = {
  back: "m15 5-7 7 7 7",
  book: "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zm6 5a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  check: "m5 13 5 5 9-11",
  clock: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0m9-5v5l3 2",
  close: "m6 6 12 12M18 6 6 18",
  dice: "M4 4h16v16H4zm5 5h0m6 0h0m0 6h0m-6 0h0",
  download: "M12 4v11m-4-4 4 4 4-4M5 20h14",
  edit: "m4 20 1-5L16 4l4 4L9 19z",
  forward: "m9 5 7 7-7 7",
  globe: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  list: "M9 6h11M9 12h11M9 18h11M4 6h0m0 6h0m0 6h0",
  pause: "M8 5v14m8-14v14",
  people: "M6 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M3 20a6 6 0 0 1 12 0m1-15a3 3 0 0 1 0 6m2 4a6 6 0 0 1 3 5",
  phone: "M7 3h10v18H7zm5 15h0",
  picture: "M4 5h16v14H4zm0 11 5-5 7 8m0-10h0",
  play: "m7 5 12 7-12 7z",
  plus: "M12 5v14m-7-7h14",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  rotate: "M20 13a8 8 0 1 1-3-7l3 3m0-5v5h-5",
  search: "M4 10a6 6 0 1 0 12 0 6 6 0 1 0-12 0m11 5 5 5",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  sliders: "M4 8h16M4 16h16M9 5v6m6 2v6",
  speak: "M4 10v4h3l5 4V6l-5 4zm12-1a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12",
  star: "m12 3 3 6 6 1-4.5 4.5 1 6.5-5.5-3-5.5 3 1-6.5L3 10l6-1z",
  teach: "m2 9 10-5 10 5-10 5zm4 3v5c4 3 8 3 12 0v-5",
};

export type IconName = keyof typeof STROKES;

/** A picture beside a text or inside a labelled button. It says nothing itself. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
