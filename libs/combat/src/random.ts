import type { LuckMeter } from './luck-meters';

const TO_FRACTION = 2 ** -32;

/** A 32-bit finalizer, with constants found by Chris Wellons's hash prospector. */
const mix = (value: number): number => {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
};

const hashText = (text: string, salt: number): number => {
  let hash = salt;
  for (let index = 0; index < text.length; index++) hash = mix(hash ^ text.charCodeAt(index)) + 1;
  return hash | 0;
};

/** Sixty-four bits that stand for one seed and iteration. */
export class Luck {
  first = 0;
  second = 0;

  set(seed: number, iteration: number): void {
    const low = mix((seed | 0) ^ 0x243f6a88);
    const high = mix(Math.floor(seed * TO_FRACTION) ^ low ^ 0x13198a2e);
    this.first = mix((low + mix(iteration ^ 0x03707344)) | 0);
    this.second = mix(high ^ mix((iteration + 0x299f31d0) | 0));
  }
}

/**
 * The random numbers of one purpose: a mixed counter. Its start and its stride both come from the luck and
 * the label, so two streams are not stretches of one sequence.
 */
export class Stream {
  private counter = 0;
  private stride = 1;
  private readonly startSalt: number;
  private readonly strideSalt: number;

  constructor(label: string) {
    this.startSalt = hashText(label, 0x452821e6);
    this.strideSalt = hashText(label, 0x38d01377);
  }

  seed(luck: Luck): void {
    this.counter = mix(luck.first ^ this.startSalt);
    this.stride = mix(luck.second ^ this.strideSalt) | 1;
  }

  /** Uniform, from 0 up to but not including 1. */
  next(): number {
    this.counter = (this.counter + this.stride) | 0;
    return (mix(this.counter) >>> 0) * TO_FRACTION;
  }

  /** Draws against a chance, and notes how lucky that was for what rode on it. */
  passes(chance: number, luck: LuckMeter, stake: number): boolean {
    const passes = this.next() < chance;
    luck.sum += (+passes - chance) * stake;
    return passes;
  }
}
