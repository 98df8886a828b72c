// Runs the convolutional net that scripts/photo/train.py makes.
import model from "./weights.json" with { type: "json" };

/** The side of a tile as the net takes it. */
export const TILE_SIDE = 32;
const ZERO = "P".charCodeAt(0);

type Layer = ReturnType<typeof unpack>;
let layers: Layer[] | undefined;

/** The net's raw scores for a tile that is dark on light. */
export function runNet(tile: Float32Array): Float32Array {
  layers ??= model.layers.map(unpack);
  let values = standardised(tile);
  let side = TILE_SIDE;
  for (const layer of layers) {
    values = convolve(values, side, layer);
    side = Math.sqrt(values.length / layer.biases.length);
  }
  return values;
}

function unpack(packed: (typeof model.layers)[number], depth: number) {
  const { scales, weights: text } = packed;
  const weights = new Float32Array(text.length);
  for (let at = 0; at < text.length; at++) weights[at] = (text.charCodeAt(at) - ZERO) * scales[at % scales.length]!;
  // Every layer but the first ignores negative inputs, which stands for the ReLU before it.
  return { ...packed, weights, floor: depth === 0 ? Number.NEGATIVE_INFINITY : 0 };
}

function standardised(tile: Float32Array): Float32Array {
  const mean = tile.reduce((sum, value) => sum + value, 0) / tile.length;
  const spread = Math.sqrt(tile.reduce((sum, value) => sum + (value - mean) ** 2, 0) / tile.length);
  return tile.map((value) => (value - mean) / (spread + 2));
}

/** The inputs under the kernel that are not zero, and where the weights of each begin. Most inputs are zero. */
const live = new Float32Array(1024);
const starts = new Int32Array(1024);

/** Values are laid out by row, then column, then channel. */
function convolve(input: Float32Array, side: number, layer: Layer): Float32Array {
  const { kernel, stride, padding, floor } = layer;
  const inputs = input.length / (side * side);
  const outputs = layer.biases.length;
  const outputSide = Math.floor((side + 2 * padding - kernel) / stride) + 1;
  const output = new Float32Array(outputSide * outputSide * outputs);
  for (let place = 0; place < outputSide * outputSide; place++) {
    const top = Math.floor(place / outputSide) * stride - padding;
    const left = (place % outputSide) * stride - padding;
    const firstColumn = Math.max(left, 0);
    const run = (Math.min(left + kernel, side) - firstColumn) * inputs;
    let count = 0;
    for (let y = Math.max(top, 0); y < Math.min(top + kernel, side); y++) {
      const from = (y * side + firstColumn) * inputs;
      const tap = ((y - top) * kernel + firstColumn - left) * inputs;
      for (let at = 0; at < run; at++) {
        const value = input[from + at]!;
        live[count] = value;
        starts[count] = (tap + at) * outputs;
        count += Number(value > floor);
      }
    }
    weigh(count, layer, output, place * outputs);
  }
  return output;
}

/** Eight channels at a time, so that their sums stay in registers. */
function weigh(count: number, { weights, biases }: Layer, output: Float32Array, to: number): void {
  for (let channel = 0; channel < biases.length; channel += 8) {
    let a = biases[channel]!;
    let b = biases[channel + 1]!;
    let c = biases[channel + 2]!;
    let d = biases[channel + 3]!;
    let e = biases[channel + 4]!;
    let f = biases[channel + 5]!;
    let g = biases[channel + 6]!;
    let h = biases[channel + 7]!;
    for (let input = 0; input < count; input++) {
      const value = live[input]!;
      const at = starts[input]! + channel;
      a += value * weights[at]!;
      b += value * weights[at + 1]!;
      c += value * weights[at + 2]!;
      d += value * weights[at + 3]!;
      e += value * weights[at + 4]!;
      f += value * weights[at + 5]!;
      g += value * weights[at + 6]!;
      h += value * weights[at + 7]!;
    }
    const at = to + channel;
    output[at] = a;
    output[at + 1] = b;
    output[at + 2] = c;
    output[at + 3] = d;
    output[at + 4] = e;
    output[at + 5] = f;
    output[at + 6] = g;
    output[at + 7] = h;
  }
}
