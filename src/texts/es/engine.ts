import type { EngineTexts } from "../en/engine.ts";
import { counter } from "../plural.ts";

const count = counter("es");

export const texts: EngineTexts = {
  emptyBoard: "El tablero está vacío. Escribe sus letras fila por fila.",
  raggedRow: (row, tiles, others) => `La fila ${row} tiene ${count(tiles, "casilla")} y las demás tienen ${others}.`,
  notSquare: (tiles) =>
    `${tiles} letras no forman un cuadrado. Mira si falta o sobra alguna, o separa las filas con «-».`,
  wrongSize: (rows, columns, tiles) =>
    `Un tablero de ${rows}×${columns} necesita ${count(rows * columns, "casilla")}, pero este tiene ${tiles}.`,
  wrongShape: (announced, found) => `El tamaño indicado es ${announced}, pero las filas forman ${found}.`,
  notALetter: (row, character) => `La fila ${row} tiene «${character}», que no es una letra.`,
  digitForLetter: (row, digit, letter) =>
    `La fila ${row} tiene la cifra ${digit}. ¿Querías escribir la letra ${letter}?`,
  longTile: (row, tile) => `La fila ${row} tiene la casilla «${tile}», pero una casilla lleva una o dos letras.`,
  tooManyCells: (limit) => `El tablero tiene más de ${limit} casillas.`,
  severalBoards: "El texto contiene más de un tablero. Pon uno solo cada vez.",
  titleSkipped: (text) => `Se ha omitido «${text}», que no forma parte del tablero.`,
  otherScript: (letter, code) =>
    `La letra ${letter} (${code}) es de otro alfabeto que las palabras, aunque parezca igual. Vuelve a escribirla.`,
  noSharedLetter:
    "Las palabras y el tablero no tienen ninguna letra en común. Si la lista está en otro alfabeto, guárdala como UTF-8.",
  loneQ: "La Q se lee como la letra Q sola. Si el dado muestra Qu, activa la opción «qu».",

  noBoard:
    "No se encontró un tablero entero en la imagen. Tómala desde arriba, con todas las casillas a la vista, o marca las cuatro esquinas.",
  badPixels: (size, bytes) =>
    `Una imagen de ${size} píxeles necesita cuatro bytes por píxel, pero los datos tienen ${bytes}.`,
  badCorners: "«corners» debe tener cuatro puntos con x e y, en orden alrededor del tablero.",

  emptyList: "La lista no tiene ninguna palabra utilizable.",
  listTooLarge: (mebibytes) => `El archivo supera los ${mebibytes} MiB.`,
  tooManyNodes: "La lista es demasiado grande para compilarla aquí. Usa una más corta o la línea de comandos.",
  notText: "El archivo no es texto sin formato. Guárdalo como texto o CSV.",
  entriesSkipped: (entries, line, example) =>
    `Entradas omitidas porque no se pueden formar con dados: ${entries}. La primera es «${example}», en la línea ${line}.`,
  countDisagrees: (declared, found) => `La lista anuncia ${count(declared, "palabra")}, pero tiene ${found}.`,
  columnTaken: (column, columns) =>
    `La lista es una tabla, así que solo se ha leído la columna ${column} de ${columns}. La opción «column» elige otra.`,
  headingSkipped: (heading) => `Se ha omitido el encabezado «${heading}».`,
  commentsSkipped: (comments, line) => `Comentarios omitidos: ${comments}. El primero está en la línea ${line}.`,
  flagsSkipped:
    "Se han omitido las marcas de Hunspell, así que la lista solo tiene cada palabra tal como está escrita.",
  mayBeTable: (line, text) =>
    `La línea ${line}, «${text}», se ha leído como varias palabras. Si la lista es una tabla, indica la columna de las palabras con la opción «column».`,
  mayBeHeading: (word) => `«${word}» se ha leído como palabra. Si es un encabezado, pon la opción «column» a 1.`,
  mixedScripts: (line, word) =>
    `«${word}», en la línea ${line}, mezcla letras de dos alfabetos, así que los dados no la formarán.`,
  badColumn: (value) => `«column» debe ser un número entero, 1 o más, y no «${value}».`,
  noSuchColumn: (column, columns) => `No hay columna ${column}: la lista tiene ${columns}.`,
  notPacked: "Esto no es un diccionario compilado.",
  unknownFormat: (version, supported) =>
    `El diccionario compilado tiene el formato ${version}; este programa lee el formato ${supported}.`,
  cutShort: (bytes) => `El diccionario compilado se corta después de ${count(bytes, "byte")}.`,
  damaged: "El diccionario compilado está dañado.",

  unknownLanguage: (lang, known) => `No existe el idioma «${lang}». Elige entre: ${known}.`,
  badChoice: (name, value, choices) => `«${name}» no puede ser «${value}». Elige entre: ${choices}.`,
  badCount: (name, value) => `«${name}» debe ser un número entero, 0 o mayor, no «${value}».`,
  noWord: "Escribe una palabra para comprobarla.",
  oneWord: "Una sola palabra cada vez.",
  wordTooLong: (limit) => `Una palabra puede tener como máximo ${limit} letras.`,
  tooManyPlayers: (limit) => `En una hoja de puntos caben ${limit} jugadores.`,
  tooManyWords: (name, limit) => `La lista de «${name}» tiene más de ${limit} palabras.`,
  noGoal: "Escribe al menos una palabra para el tablero.",
  goalTooLong: (words, limit) => `${words} palabras son demasiadas para un tablero. Escribe ${limit} como máximo.`,
  notOnlyLetters: (word) => `«${word}» no puede ir en un tablero: las casillas solo llevan letras.`,
  badDate: (value) => `«${value}» no es una fecha. Escríbela así: 2027-03-09.`,
  seedAndDate: "Indica «seed» o «date», no ambos.",
  tooHard:
    "Esta búsqueda es demasiado difícil. Prueba con un tablero más pequeño, menos letras repetidas o la opción «distinct».",

  valid: (word, points) => `«${word}» es válida: ${count(points, "punto")}.`,
  tooShort: (min) => `Una palabra necesita al menos ${count(min, "letra")}.`,
  notInDictionary: (word) => `«${word}» no está en el diccionario.`,
  notInChosenList: (word) => `«${word}» existe, pero no está en la lista elegida.`,
  repeatedLetter: (letter) => `La ${letter} se repite, y cada letra solo se puede usar una vez.`,
  letterMissing: (letter) => `No hay ninguna ${letter} en el tablero.`,
  lettersApart: (from, to) => `La ${from} no toca la ${to}.`,
  tooFewWilds: (letters, shown) => `La palabra necesita comodines para ${letters}, y el tablero solo tiene ${shown}.`,
  tooFewTiles: (letter, needed, shown) =>
    `La palabra necesita la ${letter} ${needed} veces y el tablero solo tiene ${shown}.`,
  tileSplit: (tile) => `La casilla ${tile} se usa entera.`,
  pathEnds: (prefix, letter) => `Después de ${prefix} no hay ninguna ${letter} al alcance.`,
  tileReused: "La palabra tendría que usar dos veces la misma casilla.",
};
