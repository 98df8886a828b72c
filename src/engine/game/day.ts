// Days are written as `2027-03-09`, by the player's own calendar.
import { Refusal } from "../../refusal.ts";
import { excerpt } from "../typed-text.ts";

export function dayOf(date: Date): string {
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => `${part}`.padStart(2, "0")).join("-");
}

/** Noon of a day, which no change to summer time moves to another. It refuses a day that the calendar lacks. */
export function dateOf(day: string): Date {
  const date = new Date(`${day}T12:00`);
  if (/^\d{4}-/.test(day) && dayOf(date) === day) return date;
  throw new Refusal("bad-parameter", (texts) => texts.badDate(excerpt(day)));
}

export function daysBefore(day: string, count: number): string {
  const date = dateOf(day);
  date.setDate(date.getDate() - count);
  return dayOf(date);
}
