import type { Model } from "../states/model.js";
import { Space } from "../states/space.js";
import type { Storage } from "../states/storage.js";
import type { Twins } from "../states/symmetry.js";
import { Sweep, sweepPays } from "../sweep/sweep.js";
import { BestFirst } from "./best-first.js";
import { BreadthFirst } from "./breadth-first.js";
import type { Walk } from "./walk.js";

/** The quickest engine that visits all of a model's states, in an order that is the same in every release. */
export function walkOfAll(model: Model, storage: Storage, twins: Twins = []): Walk {
  if (model.minimize !== "moves") return new BestFirst(new Space(model, storage, twins));
  return sweepPays(model, twins) ? new Sweep(model, storage) : new BreadthFirst(new Space(model, storage, twins));
}
