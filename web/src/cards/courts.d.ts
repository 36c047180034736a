declare module "virtual:courts" {
  /** The address of each court figure, by rank and suit: "Q hearts". */
  const courts: ReadonlyMap<string, string>;
  export default courts;
}
