/** The dialog that reads a board from a picture. */
export const texts = {
  title: "Board from a photo",
  reading: "Reading the picture…",
  private: "The picture never leaves this device.",
  picture: "Your picture",
  compare: "Compare the letters with the picture. Tap a tile to change it.",
  doubts: (tiles: number) =>
    tiles === 1
      ? "Check the tile marked “?”. Tap it to change it."
      : `Check the ${tiles} tiles marked “?”. Tap one to change it.`,
  doubtful: "doubtful",
  whichLetter: (place: string) => `${place}: which letter is it?`,
  letters: "Letters",
  back: "Back",
  corners: "Corners",
  use: "Use this board",
  dragCorners: "Drag the four circles to the corners of the board.",
  corner: (number: number) => `Corner ${number}. Drag it, or use the arrow keys.`,
  read: "Read the board",
  noBoard: "No whole board was found. Drag the four circles to its corners, or take the photo again from above.",
  stillNoBoard:
    "No letters could be read there. Check the corners, the size and the language, or take a sharper photo.",
  notAPicture: "This file is not a picture. Choose a photo or a screenshot.",
  cannotOpen: "This browser cannot open the picture. Take a screenshot of it, or save it as JPEG or PNG.",
  noReader: "The photo reader could not be loaded. Check the connection, or type the letters.",
};

export type PhotoTexts = typeof texts;
