export const RULE_NAMES = ["letters", "classic", "big", "super", "hunt"] as const;
export type RuleName = (typeof RULE_NAMES)[number];

export interface RuleSet {
  /** The shortest word, in letters. */
  readonly min: number;
  /** What a word that is not in the dictionary or not on the board scores in a game. */
  readonly wrongGuess: number;
  points(letters: number): number;
}

const CLASSIC_POINTS = [1, 1, 1, 1, 1, 2, 3, 5];
const classicPoints = (letters: number) => CLASSIC_POINTS[letters] ?? 11;

const HUNT_POINTS = [100, 100, 100, 100, 400, 800];
const huntPoints = (letters: number) => HUNT_POINTS[letters] ?? 1400 + 400 * (letters - 6);

export const RULES: Readonly<Record<RuleName, RuleSet>> = {
  letters: { min: 1, wrongGuess: -1, points: (letters) => letters },
  classic: { min: 3, wrongGuess: 0, points: classicPoints },
  big: { min: 4, wrongGuess: 0, points: classicPoints },
  super: { min: 4, wrongGuess: 0, points: (letters) => (letters >= 9 ? 2 * letters : classicPoints(letters)) },
  hunt: { min: 3, wrongGuess: 0, points: huntPoints },
};
