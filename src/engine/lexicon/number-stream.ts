// Whole numbers below 2²⁸, in seven bits to a byte, lowest first. A byte's top bit says that another follows.
import { damaged } from "./sections.ts";

export class NumberWriter {
  readonly #bytes: number[] = [];

  write(value: number): void {
    let rest = value;
    for (; rest > 127; rest >>>= 7) this.#bytes.push(128 | (rest & 127));
    this.#bytes.push(rest);
  }

  finish(): Uint8Array {
    return Uint8Array.from(this.#bytes);
  }
}

export class NumberReader {
  #at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.#at >= this.bytes.length;
  }

  read(): number {
    const { bytes } = this;
    let at = this.#at;
    let value = 0;
    for (let shift = 0; shift < 28 && at < bytes.length; shift += 7) {
      const byte = bytes[at++]!;
      value |= (byte & 127) << shift;
      if (byte >= 128) continue;
      this.#at = at;
      return value;
    }
    throw damaged();
  }
}
