import type { Arena } from '../arena';
import type { LuckMeter } from '../meters';
import { Stream } from '../random';

/** How one actor's luck is named, given the purpose that it serves. */
export interface Labels {
  readonly stream: (purpose: string) => string;
  /** Monsters and minions of one kind share their meters. */
  readonly meter: (purpose: string) => string;
}

/** One actor's random streams. */
export class Dice {
  private readonly streams: Stream[] = [];
  private readonly byPurpose = new Map<string, Stream>();

  constructor(
    private readonly arena: Arena,
    private readonly ofParty: boolean,
    readonly labels: Labels,
  ) {}

  /** A stream draws the same numbers whichever fight first asks for it. */
  stream(purpose: string): Stream {
    let stream = this.byPurpose.get(purpose);
    if (stream === undefined) {
      stream = new Stream(this.labels.stream(purpose));
      stream.seed(this.arena.luck);
      this.streams.push(stream);
      this.byPurpose.set(purpose, stream);
    }
    return stream;
  }

  meter(purpose: string, isDamage: boolean): LuckMeter {
    return this.arena.meters.luckOf(this.labels.meter(purpose), this.ofParty, isDamage);
  }

  /** Once for each fight. */
  seed(): void {
    const { streams } = this;
    for (let index = 0; index < streams.length; index++) streams[index]!.seed(this.arena.luck);
  }
}
