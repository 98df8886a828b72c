// Days are written as `2027-03-09`, by the player's own calendar.

export function dayOf(date: Date): string {
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => `${part}`.padStart(2, "0")).join("-");
}

/** No change to summer time moves noon to another day. */
export const noonOf = (day: string): Date => new Date(`${day}T12:00`);

export function daysBefore(day: string, count: number): string {
  const date = noonOf(day);
  date.setDate(date.getDate() - count);
  return dayOf(date);
}
