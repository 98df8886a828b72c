/** The sides of the boards that have dice. */
export const SIZES = [4, 5, 6] as const;
export type Size = (typeof SIZES)[number];

export function isSize(size: unknown): size is Size {
  return SIZES.some((each) => each === size);
}
