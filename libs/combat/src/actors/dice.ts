import type { Arena } from '../arena';
import type { LuckMeter, Stakes } from '../luck-meters';
import { objectList } from '../object-list';
import { Stream } from '../random';

/** How one actor's luck is named, given the purpose that it serves. */
export interface Labels {
  readonly stream: (purpose: string) => string;
  /** Monsters and minions of one kind share their meters. */
  readonly meter: (purpose: string) => string;
}

/** A stream, and the meter of its luck. */
export class Die {
  constructor(
    readonly stream: Stream,
    private readonly meter: LuckMeter,
  ) {}

  /** From 0 up to 1. */
  roll(): number {
    const roll = this.stream.next();
    this.meter.sum += roll - 0.5;
    return roll;
  }

  comesUp(chance: number): boolean {
    return this.stream.passes(chance, this.meter, 1);
  }
}

/** One actor's random streams. */
export class Dice {
  private readonly streams: Stream[] = objectList();
  private readonly byPurpose = new Map<string, Stream>();
  private readonly dice = new Map<string, Die>();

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

  meter(purpose: string, stakes: Stakes): LuckMeter {
    return this.arena.meters.luck.of(this.labels.meter(purpose), this.ofParty, stakes);
  }

  /** For a draw on which nothing known rides. */
  die(purpose: string): Die {
    let die = this.dice.get(purpose);
    if (die === undefined) {
      die = new Die(this.stream(purpose), this.meter(purpose, 'unknown'));
      this.dice.set(purpose, die);
    }
    return die;
  }

  /** Once for each fight. */
  seed(): void {
    const { streams } = this;
    for (let index = 0; index < streams.length; index++) streams[index]!.seed(this.arena.luck);
  }
}
