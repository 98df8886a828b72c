/** What the HTTP layer says, beyond the engine. The other languages are typed against this one. */
export const texts = {
  missing: (name: string) => `“${name}” is missing or empty.`,
  mustBeText: (name: string) => `“${name}” must be text.`,
  mustBeList: (name: string) => `“${name}” must be a list.`,
  mustBeWords: (name: string) => `“${name}” must be a list of words, or a text that holds them.`,
  mustBeObject: (name: string) => `“${name}” must be an object.`,
  tooLong: (name: string, limit: number) => `“${name}” can have at most ${limit} characters.`,
  tooMany: (name: string, limit: number) => `“${name}” can have at most ${limit} entries.`,
  tooHigh: (name: string, limit: number) => `“${name}” can be at most ${limit}.`,
  unknownField: (name: string) => `“${name}” is no field of this route, and was ignored.`,
  didYouMean: (name: string) => `Did you mean “${name}”?`,
  notJson: "The request’s body must be a JSON object.",
  bodyTooLarge: (kibibytes: number) => `The request’s body is larger than ${kibibytes} KiB.`,
  notFound: (path: string) => `There is nothing at ${path}.`,
  wrongMethod: (method: string, methods: string) => `This address does not take ${method}. Use one of: ${methods}.`,
  tooManyRequests: "Too many requests have come from your connection. Wait a minute and try again.",
  unavailable: "The dictionary cannot be loaded right now. Try again in a moment.",
  meaningsUnavailable: "Meanings cannot be loaded right now. Try again in a moment.",
  internal: "Something went wrong on our side. Try again in a moment.",
};

export type ApiTexts = typeof texts;
