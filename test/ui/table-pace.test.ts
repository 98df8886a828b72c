import { expect, test } from "vitest";
import { ABANDONED_MS, POLL_MS, pollDelay, retryDelay } from "../../src/pages/table/pace.ts";

/** The times of the requests that a screen makes at a table where nothing changes, until it gives up. */
function requestTimes(delayAt) {
  const times = [];
  for (let now = 0; now < ABANDONED_MS; now += delayAt(now, times.length)) times.push(now);
  return times;
}

test("a forgotten screen asks about 200 times in all, and no more if a round waits for paper for ever", () => {
  expect(requestTimes((now) => pollDelay(now, Infinity)).length).toBeLessThan(220);
  expect(requestTimes((now) => pollDelay(now, -now)).length).toBeLessThan(230);
});

test("while the sand runs a screen does not slow down, and it asks within a second of the end", () => {
  const end = 600_500;
  const times = requestTimes((now) => pollDelay(now, end - now));
  const gaps = times.filter((time) => time < end).map((time, index) => times[index + 1] - time);
  expect(Math.max(...gaps)).toBe(POLL_MS);
  expect(times.find((time) => time > end) - end).toBeLessThan(1000);
});

test("failures double the wait up to five minutes, spread by a quarter", () => {
  expect([1, 2, 3, 20].map((failures) => retryDelay(failures, 0))).toEqual([1000, 2000, 4000, 300_000]);
  expect(retryDelay(3, 1)).toBe(5000);
});
