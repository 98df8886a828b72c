/** Progress goes to standard error, which leaves standard output to whatever the build was run for. */
export function report(message: string): void {
  console.error(`  ${message}`);
}

export async function showProgress(name: string, work: () => Promise<void>): Promise<void> {
  const start = performance.now();
  report(`${name}…`);
  await work();
  report(`${name}: done in ${((performance.now() - start) / 1000).toFixed(1)} s`);
}
