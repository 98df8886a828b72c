// Each player's colour and emoji. They follow from the player's number, so every screen agrees without being told.

/** One for each seat of a full table, and old enough for any phone to draw. */
const EMOJI = [..."🦊🐸🐳🐥🦄🐙🐼🐢🦁🐧🐝🦋🐨🐞🦉🐬🐯🐰🦀🐘🐶🐱🦒🦔🐠🦆🐴🐹🦕🐌🦓🦈🐲🦅🐻🐫🦌🐊🐑🦇"];
const COLOURS = 8;

export const emojiOf = (player: number): string => EMOJI[player % EMOJI.length] ?? "";

/** The class that sets `--player`, a strong colour, and `--player-soft`, a ground for text. */
export const colourOf = (player: number): string => `colour-${player % COLOURS}`;

/** Teams count from 1. */
export const teamColourOf = (team: number): string => colourOf(team - 1);

/** It stands beside a name, and says nothing itself. */
export function Avatar({ player }: { player: number }) {
  return (
    <span class={`avatar ${colourOf(player)}`} aria-hidden="true">
      {emojiOf(player)}
    </span>
  );
}
