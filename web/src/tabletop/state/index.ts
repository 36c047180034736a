export { reduce } from "./reducer.ts";
export { EMPTY, type TableState } from "./state.ts";
