import type { PageTexts } from "../../texts/generated/types.ts";

/** With a true minus sign, which is as wide as a digit and never ends a line. */
export const withMinus = (points: number | string): string => `${points}`.replace("-", "−");

/** The plural follows the number without its sign: −1 point. */
export const pointsText = (texts: PageTexts, points: number): string =>
  `${points < 0 ? "−" : ""}${texts.points({ points: Math.abs(points) })}`;

/** The leader first. Those who tie share a rank. */
export function ranked<Row extends { readonly total: number }>(rows: readonly Row[]): (Row & { rank: number })[] {
  return rows
    .map((row) => ({ ...row, rank: 1 + rows.filter(({ total }) => total > row.total).length }))
    .sort((a, b) => a.rank - b.rank);
}

export const namesOf = (named: readonly { readonly name: string }[]): string =>
  named.map(({ name }) => name).join(", ");
