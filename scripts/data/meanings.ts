/** Every shard of meanings, by name. */
export async function buildMeanings(): Promise<Map<string, Uint8Array>> {
  return new Map();
}
