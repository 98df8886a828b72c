import type { EngineTexts } from "../en/engine.ts";
import { counter } from "../plural.ts";

const count = counter("pt");

export const texts: EngineTexts = {
  emptyBoard: "O tabuleiro está vazio. Digite as letras linha por linha.",
  raggedRow: (row, tiles, others) => `A linha ${row} tem ${count(tiles, "peça")}, as outras têm ${others}.`,
  notSquare: (tiles) =>
    `${tiles} letras não formam um quadrado. Veja se falta ou sobra uma letra, ou ponha “-” entre as linhas.`,
  wrongSize: (rows, columns, tiles) =>
    `Um tabuleiro de ${rows}×${columns} precisa de ${count(rows * columns, "peça")}, mas este tem ${tiles}.`,
  wrongShape: (announced, found) => `O tamanho indica ${announced}, mas as linhas formam ${found}.`,
  notALetter: (row, character) => `A linha ${row} tem “${character}”, que não é uma letra.`,
  digitForLetter: (row, digit, letter) => `A linha ${row} tem o algarismo ${digit}. Quis dizer a letra ${letter}?`,
  longTile: (row, tile) => `A linha ${row} tem a peça “${tile}”, mas uma peça leva uma ou duas letras.`,
  tooManyCells: (limit) => `O tabuleiro tem mais de ${limit} casas.`,
  severalBoards: "O texto contém mais de um tabuleiro. Indique um de cada vez.",
  titleSkipped: (text) => `“${text}” foi ignorado, pois não faz parte do tabuleiro.`,
  otherScript: (letter, code) =>
    `A letra ${letter} (${code}) é de um alfabeto diferente do das palavras, embora pareça igual. Digite-a de novo.`,
  noSharedLetter:
    "As palavras e o tabuleiro não têm nenhuma letra em comum. Se a lista usa outro alfabeto, salve-a em UTF-8.",
  loneQ: "Q é lido como a letra Q sozinha. Se o dado mostra Qu, ative a opção “qu”.",
  noBoard:
    "Não foi encontrado um tabuleiro inteiro na imagem. Fotografe de cima, com todas as peças à vista, ou marque os quatro cantos.",
  badPixels: (size, bytes) =>
    `Uma imagem de ${size} pixels precisa de quatro bytes para cada um, mas os dados têm ${bytes}.`,
  badCorners: "“corners” deve ter quatro pontos com x e y, em ordem ao redor do tabuleiro.",
  emptyList: "A lista não tem nenhuma palavra utilizável.",
  listTooLarge: (mebibytes) => `O arquivo tem mais de ${mebibytes} MiB.`,
  tooManyNodes: "A lista é grande demais para ser compactada aqui. Use uma menor, ou a linha de comando.",
  notText: "O arquivo não é texto simples. Salve-o como texto ou CSV.",
  entriesSkipped: (entries, line, example) =>
    `Itens ignorados, que as peças não formam: ${entries}. O primeiro é “${example}”, na linha ${line}.`,
  countDisagrees: (declared, found) => `A lista anuncia ${count(declared, "palavra")}, mas tem ${found}.`,
  columnTaken: (column, columns) =>
    `A lista é uma tabela, por isso só foi lida a coluna ${column} de ${columns}. A opção “column” escolhe outra.`,
  headingSkipped: (heading) => `O título “${heading}” ficou de fora.`,
  commentsSkipped: (comments, line) =>
    `Comentários que ficaram de fora: ${comments}. O primeiro está na linha ${line}.`,
  flagsSkipped:
    "As marcas do Hunspell ficaram de fora, por isso a lista tem cada palavra só na forma em que está escrita.",
  mayBeTable: (line, text) =>
    `A linha ${line}, “${text}”, foi lida como várias palavras. Se a lista é uma tabela, indique a coluna das palavras com a opção “column”.`,
  mayBeHeading: (word) => `“${word}” foi lido como palavra. Se for um título, ponha a opção “column” em 1.`,
  mixedScripts: (line, word) =>
    `“${word}”, na linha ${line}, mistura letras de dois alfabetos, por isso as peças não a formam.`,
  badColumn: (value) => `“column” deve ser um número inteiro, 1 ou mais, e não “${value}”.`,
  noSuchColumn: (column, columns) => `Não existe a coluna ${column}: a lista tem ${columns}.`,
  notPacked: "Isto não é um dicionário compactado.",
  unknownFormat: (version, supported) =>
    `O dicionário compactado tem a versão de formato ${version}; este programa lê a versão ${supported}.`,
  cutShort: (bytes) => `O dicionário compactado está cortado depois de ${count(bytes, "byte")}.`,
  damaged: "O dicionário compactado está danificado.",
  unknownLanguage: (lang, known) => `Não existe o idioma “${lang}”. Escolha um destes: ${known}.`,
  badChoice: (name, value, choices) => `“${name}” não pode ser “${value}”. Escolha um destes: ${choices}.`,
  badCount: (name, value) => `“${name}” deve ser um número inteiro, 0 ou mais, e não “${value}”.`,
  noWord: "Digite uma palavra para verificar.",
  oneWord: "Uma palavra de cada vez.",
  wordTooLong: (limit) => `Uma palavra pode ter no máximo ${limit} letras.`,
  tooManyPlayers: (limit) => `Uma folha de pontos tem lugar para ${limit} jogadores.`,
  tooManyWords: (name, limit) => `A lista de “${name}” tem mais de ${limit} palavras.`,
  noGoal: "Indique pelo menos uma palavra para o tabuleiro.",
  goalTooLong: (words, limit) => `${words} palavras são demais para um tabuleiro. Indique no máximo ${limit}.`,
  notOnlyLetters: (word) => `“${word}” não pode ir para um tabuleiro: as peças só mostram letras.`,
  badDate: (value) => `“${value}” não é uma data. Escreva-a como 2027-03-09.`,
  seedAndDate: "Indique “seed” ou “date”, não os dois.",
  tooHard:
    "Esta busca é difícil demais para terminar. Tente um tabuleiro menor, menos letras repetidas ou a opção “distinct”.",
  valid: (word, points) => `“${word}” é válida: ${count(points, "ponto")}.`,
  tooShort: (min) => `Uma palavra precisa de pelo menos ${count(min, "letra")}.`,
  notInDictionary: (word) => `“${word}” não está no dicionário.`,
  notInChosenList: (word) => `“${word}” é uma palavra, mas não está na lista escolhida.`,
  repeatedLetter: (letter) => `${letter} aparece mais de uma vez, e cada letra só pode ser usada uma vez.`,
  letterMissing: (letter) => `Não há ${letter} no tabuleiro.`,
  lettersApart: (from, to) => `${from} não toca em ${to}.`,
  tooFewWilds: (letters, shown) => `A palavra precisa de curingas para ${letters}, e o tabuleiro só tem ${shown}.`,
  tooFewTiles: (letter, needed, shown) =>
    `A palavra precisa de ${letter} ${needed} vezes, e o tabuleiro só tem ${shown}.`,
  tileSplit: (tile) => `A peça ${tile} deve ser usada inteira.`,
  pathEnds: (prefix, letter) => `Depois de ${prefix}, não há nenhum ${letter} ao alcance.`,
  tileReused: "A palavra teria de usar uma peça duas vezes.",
};
