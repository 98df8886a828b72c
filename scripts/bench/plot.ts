// Draws step counts against the board's side, on a logarithmic scale, as SVG.

export interface Panel {
  readonly title: string;
  /** A value for each series. An undefined one was too large to count. */
  readonly points: readonly { x: number; values: readonly (number | undefined)[] }[];
}

const PANEL = { width: 330, height: 250, left: 60, top: 36, gap: 70 };
const DECADES = 9;
/** Dashes tell the lines apart without their colours. */
const STROKES = [
  'stroke="#b3261e" stroke-dasharray="2 3"',
  'stroke="#1d5fb8"',
  'stroke="#1b7a43" stroke-dasharray="8 5"',
];

const text = (x: number, y: number, content: string, anchor = "middle") =>
  `<text x="${x.toFixed(1)}" y="${y.toFixed(1)}" text-anchor="${anchor}">${content}</text>`;
const line = (points: readonly (readonly number[])[], stroke: string) =>
  `<polyline points="${points.map((point) => point.map((value) => value.toFixed(1))).join(" ")}" fill="none" ${stroke}/>`;
const seriesStroke = (series: number) => `${STROKES[series]} stroke-width="2.5"`;

export function drawPlot(panels: readonly Panel[], series: readonly string[]): string {
  const width = panels.length * (PANEL.width + PANEL.gap) + 10;
  const legendY = PANEL.top + PANEL.height + 66;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${legendY + 20}" font-family="sans-serif" font-size="13">`,
    "<title>Steps on growing boards of repeated letters</title>",
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...panels.flatMap((panel, index) =>
      drawPanel(panel, PANEL.left + index * (PANEL.width + PANEL.gap), series.length),
    ),
    ...series.flatMap((name, index) => {
      const x = PANEL.left + index * 240;
      const sample = [x, x + 36].map((end) => [end, legendY]);
      return [line(sample, seriesStroke(index)), text(x + 44, legendY + 4, name, "start")];
    }),
    "</svg>\n",
  ].join("\n");
}

function drawPanel({ title, points }: Panel, left: number, seriesCount: number): string[] {
  const bottom = PANEL.top + PANEL.height;
  const xOf = (side: number) => left + (PANEL.width * side) / points.at(-1)!.x;
  const yOf = (steps: number) => bottom - (PANEL.height * Math.log10(steps)) / DECADES;

  const grid = Array.from({ length: DECADES + 1 }, (_, decade) => {
    const y = yOf(10 ** decade);
    const rule = [left, left + PANEL.width].map((x) => [x, y]);
    return line(rule, 'stroke="#ddd"') + text(left - 8, y + 4, `10${"⁰¹²³⁴⁵⁶⁷⁸⁹"[decade]}`, "end");
  });
  const curves = Array.from({ length: seriesCount }, (_, series) => {
    const counted = points.flatMap(({ x, values }) => (values[series] ? [[xOf(x), yOf(values[series])]] : []));
    const [x, y] = counted.at(-1)!;
    const runsOff = counted.length < points.length ? text(x!, y! - 8, "then too many to count") : "";
    return line(counted, seriesStroke(series)) + runsOff;
  });
  return [
    text(left + PANEL.width / 2, 20, `Steps: ${title}`),
    ...grid,
    ...points.map(({ x }) => text(xOf(x), bottom + 18, `${x}`)),
    text(left + PANEL.width / 2, bottom + 38, "The board's side"),
    ...curves,
  ];
}
