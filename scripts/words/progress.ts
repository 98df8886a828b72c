/** Progress goes to standard error, which leaves standard output to the results. */
export async function showProgress(name: string, work: () => Promise<void>): Promise<void> {
  const start = performance.now();
  console.error(`  ${name}…`);
  await work();
  console.error(`  ${name}: done in ${((performance.now() - start) / 1000).toFixed(1)} s`);
}
