declare module 'virtual:icons' {
  const paths: Record<string, string[]>;
  export default paths;
}

declare module 'virtual:rulebooks' {
  const books: Record<'parallel' | 'lanes' | 'common', import('./learn/rulebook').Chapter[]>;
  export default books;
}
