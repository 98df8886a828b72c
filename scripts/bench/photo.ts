import { drawBoard } from "../photo/draw-board.ts";
import { library, readPhoto } from "./product.ts";
import { printTable } from "./table.ts";

const PICTURES_OF_A_SIZE = 20;
const STYLES = ["tray", "darkDice", "screen", "paper"] as const;

interface Trial {
  readonly isRight: boolean;
  readonly milliseconds: number;
  readonly cpuMilliseconds: number;
}

/** Each picture is read once, and the first with cold code, as on a phone. */
export async function benchPhoto(): Promise<void> {
  const bySize = new Map<string, Trial[]>();
  for (const size of [4, 5, 6] as const) {
    const trials: Trial[] = [];
    for (let seed = 0; seed < PICTURES_OF_A_SIZE; seed++) trials.push(await trial(size, seed));
    bySize.set(`${size}×${size}`, trials);
  }
  bySize.set("All", [...bySize.values()].flat());
  printTable("Reading a drawn picture of 1,024 × 768 pixels, in ms", [
    ["Boards", "Right", "Median", "95th percentile", "The same in CPU time"],
    ...[...bySize].map(([name, trials]) => [
      name,
      `${trials.filter(({ isRight }) => isRight).length} of ${trials.length}`,
      percentile(trials, "milliseconds", 0.5),
      percentile(trials, "milliseconds", 0.95),
      percentile(trials, "cpuMilliseconds", 0.95),
    ]),
  ]);
}

async function trial(size: 4 | 5 | 6, seed: number): Promise<Trial> {
  const board = library.formatBoard(library.roll({ size, seed: `photo ${seed}` }));
  const picture = drawBoard(board, { style: STYLES[seed % STYLES.length]!, width: 1024, height: 768, seed });
  const [start, cpuStart] = [performance.now(), process.cpuUsage()];
  const reading = await readPhoto(picture, { lang: "en" }).catch(() => undefined);
  const { user, system } = process.cpuUsage(cpuStart);
  const milliseconds = performance.now() - start;
  return { isRight: reading?.board === board, milliseconds, cpuMilliseconds: (user + system) / 1000 };
}

function percentile(trials: readonly Trial[], of: "milliseconds" | "cpuMilliseconds", share: number): number {
  const sorted = trials.map((each) => each[of]).sort((a, b) => a - b);
  return Math.round(sorted[Math.ceil(share * sorted.length) - 1]!);
}
