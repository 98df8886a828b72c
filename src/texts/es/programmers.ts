import type { ProgrammersTexts } from "../en/programmers.ts";

export const texts: ProgrammersTexts = {
  introduction:
    "La API responde en JSON, no necesita clave y cualquier sitio puede llamarla. Cambia un ejemplo y ejecútalo.",
  reference: "Todas las rutas y los campos (OpenAPI)",
  run: "Ejecutar",
  noAnswer: "El servidor no ha respondido.",
  examples: {
    check: "Comprobar una palabra",
    hint: "Obtener las letras siguientes",
    solve: "Listar las palabras",
    define: "Buscar un significado",
    roll: "Tirar un tablero",
    ownWords: "Usar tus propias palabras",
    score: "Puntuar una ronda",
  },
};
