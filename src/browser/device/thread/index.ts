// The thread that downloads, expands and searches, so that none of it blocks the page. ../client/jobs.ts is the page's end.
import { answer } from "./answer.ts";
import { fetchLanguage, listLanguages, readDictionary, removeLanguage } from "./languages.ts";

const JOBS = { answer, fetchLanguage, listLanguages, readDictionary, removeLanguage };

export type Jobs = typeof JOBS;

addEventListener("message", async ({ data }: MessageEvent<{ id: number; job: keyof Jobs; subject: never }>) => {
  const { id, job, subject } = data;
  try {
    postMessage({ id, result: await JOBS[job](subject) });
  } catch (error) {
    postMessage({ id, error: (error as Error).name });
  }
});
