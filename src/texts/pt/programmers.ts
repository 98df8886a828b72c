import type { ProgrammersTexts } from "../en/programmers.ts";

export const texts: ProgrammersTexts = {
  introduction:
    "A API responde em JSON, não precisa de chave, e qualquer site pode chamá-la. Mude um exemplo e execute-o.",
  reference: "Todas as rotas e campos (OpenAPI)",
  run: "Executar",
  noAnswer: "O servidor não respondeu.",
  examples: {
    check: "Verificar uma palavra",
    hint: "Obter as próximas letras",
    solve: "Listar as palavras",
    define: "Procurar um significado",
    roll: "Lançar um tabuleiro",
    ownWords: "Usar as suas palavras",
    score: "Pontuar uma rodada",
  },
};
