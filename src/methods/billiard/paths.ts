import { costOf } from "../../puzzle/costs.js";
import { applyMove, volumeOf } from "../../puzzle/moves.js";
import { type Move, matches, type State } from "../../puzzle/puzzle.js";
import { listRoute, type Route, type RouteStep } from "../../puzzle/route.js";
import { ChordMap, chordsBefore, type Track } from "./chord-map.js";
import { type Chord, JUGS, pourAlong, type Table } from "./table.js";

/** A point, and some steps that lead to it from the start. */
export interface Opening {
  readonly point: State;
  readonly steps: readonly RouteStep[];
  readonly cost: bigint;
}

/** A billiard path: it leaves the start or a corner along a chord, and bounces on. */
export interface TablePath {
  readonly opening: Opening;
  readonly forwards: boolean;
  readonly track: Track;
}

/** The two tracks of a chord, and whether a path stops at the end that it leaves by forwards, and at the other. */
interface GoalChord {
  readonly tracks: readonly Track[];
  readonly stopsAhead: boolean;
  readonly stopsBehind: boolean;
}

const DIRECTIONS = [true, false];
const POURS: readonly Move[] = DIRECTIONS.flatMap((forwards) => JUGS.map((jug) => pourAlong(jug, forwards)));

/** The points within two moves of the start, each by its cheapest such way. Every corner is among them. */
export function openingsOf(table: Table): Opening[] {
  const { puzzle } = table;
  const openings: Opening[] = [{ point: table.start, steps: [], cost: 0n }];
  const extend = ({ point: from, steps, cost: before }: Opening): void => {
    for (const pour of POURS) {
      const point = applyMove(table.capacities, from, pour);
      const move = table.moveOf(pour);
      const known = openings.findIndex((opening) => matches(opening.point, point));
      if (known >= 0 && puzzle.minimize === "moves") continue;
      const cost = before + costOf(puzzle, steps.at(-1)?.state ?? puzzle.start, move);
      if (known >= 0 && openings[known].cost <= cost) continue;
      openings[known >= 0 ? known : openings.length] = {
        point,
        steps: [...steps, { move, state: table.stateOf(point) }],
        cost,
      };
    }
  };
  extend(openings[0]);
  for (const opening of openings.slice(1)) extend(opening);
  return openings;
}

export function routeOfOpening({ puzzle }: Table, { steps }: Opening): Route {
  return listRoute(
    puzzle.capacities,
    puzzle.start,
    steps.map(({ move }) => move),
  );
}

/** The paths of a table, among which is a shortest plan for any goal that the openings miss. */
export class Paths {
  readonly all: readonly TablePath[];
  private readonly table: Table;
  private readonly map: ChordMap;

  constructor(table: Table, openings: readonly Opening[]) {
    this.table = table;
    this.map = new ChordMap(table);
    const sources = openings.filter(({ point, steps }) => steps.length === 0 || table.isCorner(point));
    this.all = sources.flatMap((opening) =>
      this.chordsThrough(opening.point).flatMap((chord) => {
        const track = this.map.trackOf(chord, "upper");
        const moving = DIRECTIONS.filter((forwards) => !matches(table.endOf(chord, forwards), opening.point));
        return moving.map((forwards) => ({ opening, forwards, track }));
      }),
    );
  }

  private chordsThrough(point: State): Chord[] {
    return JUGS.map((jug) => ({ jug, amount: point[jug] })).filter((chord) => this.table.crosses(chord));
  }

  /** For any path, after how many pours it first meets an end of one of these chords at which it `stops`. */
  private firstHit(
    chords: readonly Chord[],
    stops: (point: State) => boolean,
  ): (path: TablePath) => bigint | undefined {
    const targets = chords.flatMap((chord): GoalChord[] => {
      const [stopsAhead, stopsBehind] = DIRECTIONS.map((forwards) => stops(this.table.endOf(chord, forwards)));
      if (!stopsAhead && !stopsBehind) return [];
      return [
        { tracks: [this.map.trackOf(chord, "upper"), this.map.trackOf(chord, "lower")], stopsAhead, stopsBehind },
      ];
    });
    return ({ track: source, forwards }) => {
      let first: bigint | undefined;
      for (const { tracks, stopsAhead, stopsBehind } of targets) {
        const [atEntry, atExit] = forwards ? [stopsBehind, stopsAhead] : [stopsAhead, stopsBehind];
        for (const track of tracks) {
          const before = chordsBefore(source, track, forwards);
          if (before === undefined) continue;
          // A path sets out from within its first chord, and meets that chord's entry only when it comes round.
          const pours = atEntry && before > 0n ? before : atExit ? before + 1n : source.place.period;
          if (first === undefined || pours < first) first = pours;
        }
      }
      return first;
    };
  }

  /** For any path, the sum over its first so many pours of `weight`, which is for each unit of water if `perUnit`. */
  weigher(weight: (move: Move) => bigint, perUnit: boolean): (path: TablePath, pours: bigint) => bigint {
    const { table, map } = this;
    const weightOf = (jug: number, forwards: boolean): bigint => weight(table.moveOf(pourAlong(jug, forwards)));
    const sums = new Map<boolean, (track: Track, chords: bigint) => bigint>();
    return ({ opening, forwards, track }, pours) => {
      const weigh = (chord: Chord): bigint => weightOf(chord.jug, forwards) * (perUnit ? table.lengthOf(chord) : 1n);
      const sumAlong = sums.get(forwards) ?? map.weigher(weigh, forwards);
      sums.set(forwards, sumAlong);
      // A path from a start inside the table runs along only a part of its first chord.
      const [first] = map.follow(track, forwards, 0n);
      const skipped = perUnit
        ? table.lengthOf(first) - volumeOf(table.capacities, opening.point, pourAlong(first.jug, forwards))
        : 0n;
      return sumAlong(track, pours) - weightOf(first.jug, forwards) * skipped;
    };
  }

  /** For any path, after how many pours it first meets the goal of a table like this one. */
  firstGoal(table: Table = this.table): (path: TablePath) => bigint | undefined {
    return this.firstHit(table.goalChords(), (point) => table.isGoal(point));
  }

  /** For any path, after how many pours it first meets one of these corners. */
  firstCorner(corners: readonly State[]): (path: TablePath) => bigint | undefined {
    return this.firstHit(
      corners.flatMap((corner) => this.chordsThrough(corner)),
      (point) => this.table.isCorner(point),
    );
  }

  /** The opening of a path and then its first `pours` pours. */
  routeOf({ opening, forwards, track }: TablePath, pours: bigint): Route {
    const { table, map } = this;
    const lead = BigInt(opening.steps.length);
    const length = lead + pours;
    function* steps(from: bigint): Generator<RouteStep> {
      if (from < lead) yield* opening.steps.slice(Number(from));
      let done = from < lead ? 0n : from - lead;
      for (const chord of map.follow(track, forwards, done)) {
        if (done++ === pours) return;
        yield {
          move: table.moveOf(pourAlong(chord.jug, forwards)),
          state: table.stateOf(table.endOf(chord, forwards)),
        };
      }
    }
    return { start: table.stateOf(table.start), length, steps };
  }
}
