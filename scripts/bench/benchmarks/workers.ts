import { count, seconds, type Bench, type Figure } from '../benchmark';
import { DUEL_REQUEST, Fleet, secondsTaken } from '../fleet';

/** One simulation, from its request to its result. A lone simulation never reuses stored fights. */
export async function* measure({ scaled }: Bench): AsyncIterable<Figure> {
  const iterations = scaled(300_000);
  const [one, two] = await Fleet.with(async (fleet) => {
    const withAnotherWorker = async (): Promise<number> => {
      await fleet.addWorker(1);
      // Workers run for days, so the timed simulation is each one's second at least.
      await fleet.complete('/v1/simulations', { ...DUEL_REQUEST, iterations });
      return secondsTaken(() => fleet.complete('/v1/simulations', { ...DUEL_REQUEST, iterations }));
    };
    return [await withAnotherWorker(), await withAnotherWorker()] as const;
  });
  yield {
    what: 'speed of two worker processes of one thread, over one',
    value: one / two,
    unit: 'times',
    atLeast: 1.8,
    from: `${count(iterations)} duels in ${seconds(two)} and ${seconds(one)}`,
  };
}
