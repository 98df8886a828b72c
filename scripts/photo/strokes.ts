// A typeface of plain strokes, so that drawing a board needs no font. The reader was not trained on it.

type Stroke = [x: number, y: number][];

/** Strokes are split by "|". "x,y" is a point, and "x,y,across,up,from,to" an arc. A capital is 10 high. */
const GLYPHS: Readonly<Record<string, string>> = {
  A: "0,10 4,0 8,10|1.4,7 6.6,7",
  B: "0,5 0,0 4,2.4,2.4,2.4,-90,90 0,4.8|4.3,7.4,2.6,2.6,-90,90 0,10 0,5",
  C: "4.4,5,4.4,5,40,320",
  D: "0,10 0,0 3,5,4.6,5,-90,90 0,10",
  E: "6.4,0 0,0 0,10 6.4,10|0,5 5.6,5",
  F: "6.2,0 0,0 0,10|0,5 5.2,5",
  G: "4.4,5,4.4,5,320,30 8.4,5.4 5,5.4",
  H: "0,0 0,10|7,0 7,10|0,5 7,5",
  I: "0,0 0,10",
  J: "5,0 2.5,7.4,2.5,2.6,0,175",
  K: "0,0 0,10|6.6,0 0,6.4|2.4,4.2 7,10",
  L: "0,0 0,10 6,10",
  M: "0,10 0,0 4.5,9 9,0 9,10",
  N: "0,10 0,0 7.2,10 7.2,0",
  O: "4.5,5,4.5,5,0,360",
  P: "0,10 0,0 4,2.8,2.7,2.8,-90,90 0,5.6",
  Q: "4.5,5,4.5,5,0,360|5.2,7.2 9.2,11",
  R: "0,10 0,0 4,2.7,2.7,2.7,-90,90 0,5.4|3.8,5.4 7,10",
  S: "3.4,2.5,3.1,2.5,-20,-250 3.4,7.4,3.3,2.6,-70,165",
  T: "0,0 7.6,0|3.8,0 3.8,10",
  U: "7,0 3.5,6.6,3.5,3.4,0,180 0,0",
  V: "0,0 4,10 8,0",
  W: "0,0 2.8,10 5.8,0.5 8.8,10 11.6,0",
  X: "0,0 7.4,10|7.4,0 0,10",
  Y: "0,0 3.8,5.6 7.6,0|3.8,5.6 3.8,10",
  Z: "0.3,0 7,0 0,10 7.2,10",
  Ł: "1.4,0 1.4,10 7.4,10|-0.4,6.6 4.2,3.4",
  Ø: "4.5,5,4.5,5,0,360|9,-0.5 0,10.5",
  Б: "6.2,0 0,0 0,10 4,7.1,2.8,2.9,90,-90 0,4.2",
  Г: "6,0 0,0 0,10",
  Д: "0,12.4 0,10 9,10 9,12.4|1,10 2.4,6 2.8,0 7.6,0 7.6,10",
  Ж: "0,0 3.6,5 0,10|11,0 7.4,5 11,10|5.5,0 5.5,10|3.6,5 7.4,5",
  И: "0,0 0,10 7.2,0 7.2,10",
  П: "0,10 0,0 7,0 7,10",
  Ш: "0,0 0,10 11,10 11,0|5.5,0 5.5,10",
  Я: "7,10 7,0 3,2.7,2.7,2.7,270,90 7,5.4|3.2,5.4 0,10",
  e: "0,6.4 2.9,6.5,2.9,3.5,360,35",
  h: "0,-0.4 0,10|2.5,5.4,2.5,2.4,180,360 5,10",
  n: "0,3 0,10|2.5,5.4,2.5,2.4,180,360 5,10",
  r: "0,3 0,10|3,6,3,3,180,280",
  u: "0,3 2.5,7.6,2.5,2.4,180,0|5,3 5,10",
  "\u0303": "1,-2.4 2.6,-3.4 4.6,-2.4 6.2,-3.4",
  "\u0308": "2.2,-2.8 2.2,-2.7|5.8,-2.8 5.8,-2.7",
  "\u030a": "4,-2.8,1.6,1.6,0,360",
  _: "0,12.6 7.6,12.6",
};
const LETTER_GAP = 2.8;

/** The strokes of a face, around its centre. With `underlined`, M, W and Z carry the line that dice give them. */
export function strokesOf(face: string, underlined: boolean): Stroke[] {
  const strokes: Stroke[] = [];
  let width = -LETTER_GAP;
  for (const letter of face) {
    const parts = [...letter.normalize("NFD"), ...(underlined && /^[MWZ]$/.test(face) ? "_" : "")];
    const own = parts.flatMap((part) => GLYPHS[part]!.split("|").map(strokeOf));
    const left = width + LETTER_GAP;
    strokes.push(...own.map((stroke): Stroke => stroke.map(([x, y]) => [x + left, y])));
    width = left + Math.max(...own.flat().map(([x]) => x));
  }
  const scale = face.length > 1 ? 0.8 : 1;
  return strokes.map((stroke) => stroke.map(([x, y]) => [(x - width / 2) * scale, (y - 5) * scale]));
}

function strokeOf(text: string): Stroke {
  return text.split(" ").flatMap((part): Stroke => {
    const [x = 0, y = 0, across, up = 0, from = 0, to = 0] = part.split(",").map(Number);
    if (across === undefined) return [[x, y]];
    return Array.from({ length: 17 }, (_, step) => {
      const angle = ((from + ((to - from) * step) / 16) * Math.PI) / 180;
      return [x + across * Math.cos(angle), y + up * Math.sin(angle)];
    });
  });
}
