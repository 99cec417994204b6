declare module 'virtual:icons' {
  const paths: Record<string, string[]>;
  export default paths;
}

declare module 'virtual:rulebooks' {
  /** By file name: a game's id, or `common`. */
  const books: Record<string, import('./learn/rulebook').Chapter[] | undefined>;
  export default books;
}
