declare module 'swagger-ui-dist/swagger-ui-es-bundle.js' {
  export default function show(options: { domNode: Element; url: string }): void;
}
