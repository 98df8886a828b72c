import { importsOf } from "./imports.ts";

/** One line for each circle of imports, through types and late imports too. `sources` holds each file by its path. */
export function importCircles(sources: ReadonlyMap<string, string>): string[] {
  const done = new Set<string>();
  function circlesFrom(file: string, trail: readonly string[]): string[] {
    if (trail.includes(file)) return [`circle: ${[...trail.slice(trail.indexOf(file)), file].join(" → ")}`];
    if (done.has(file)) return [];
    done.add(file);
    const imported = new Set(importsOf(file, sources.get(file) ?? ""));
    return [...imported].flatMap((each) => circlesFrom(each, [...trail, file]));
  }
  return [...sources.keys()].flatMap((file) => circlesFrom(file, []));
}
