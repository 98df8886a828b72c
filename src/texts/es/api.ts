import type { ApiTexts } from "../en/api.ts";

export const texts: ApiTexts = {
  missing: (name) => `Falta «${name}» o está vacío.`,
  mustBeText: (name) => `«${name}» debe ser texto.`,
  mustBeList: (name) => `«${name}» debe ser una lista.`,
  mustBeWords: (name) => `«${name}» debe ser una lista de palabras o un texto que las contenga.`,
  mustBeObject: (name) => `«${name}» debe ser un objeto.`,
  tooLong: (name, limit) => `«${name}» puede tener como máximo ${limit} caracteres.`,
  tooMany: (name, limit) => `«${name}» puede tener como máximo ${limit} elementos.`,
  tooHigh: (name, limit) => `«${name}» puede ser como máximo ${limit}.`,
  unknownField: (name) => `«${name}» no es un campo de esta ruta y se ha ignorado.`,
  didYouMean: (name) => `¿Querías decir «${name}»?`,
  notJson: "El cuerpo de la petición debe ser un objeto JSON.",
  bodyTooLarge: (kibibytes) => `El cuerpo de la petición supera los ${kibibytes} KiB.`,
  notFound: (path) => `No hay nada en ${path}.`,
  wrongMethod: (method, methods) => `Esta dirección no admite ${method}. Elige entre: ${methods}.`,
  tooManyRequests: "Han llegado demasiadas peticiones desde tu conexión. Espera un minuto y vuelve a intentarlo.",
  unavailable: "Ahora mismo no se puede cargar el diccionario. Vuelve a intentarlo en un momento.",
  meaningsUnavailable: "Ahora no se pueden cargar los significados. Inténtalo de nuevo en un momento.",
  internal: "Algo ha fallado por nuestra parte. Vuelve a intentarlo en un momento.",
};
