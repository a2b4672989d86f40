/**
 * Settings for the functions on the hot path. A function keeps its plans, and a plan made while a table was empty
 * would scan that table all through the next burst. With these, each lookup goes by index at any size.
 *
 * Four idioms in the stores' SQL also steer the planner, and change no result:
 * - `offset 0` at the end of a subquery stops it from being merged into the query around it. It then runs once for each
 *   outer row, by index, and is not turned into a join over the whole table.
 * - `(condition) is true` hides the condition from the planner. It stays a filter on rows that were found another way,
 *   and cannot pick a worse index or become a join.
 * - `first_key_column = any (array[value])` in a join leaves the planner no reason to read that index from end to end.
 *   It would do so once statistics say that the table has no live rows, however many dead ones there are.
 * - `select unnest(a), unnest(b)` reads long arrays in step. In a from clause, each would first be copied into a table.
 */
export const BY_INDEX: string =
  "set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off " +
  "set enable_material = off set enable_memoize = off set jit = off set plan_cache_mode = force_generic_plan";
