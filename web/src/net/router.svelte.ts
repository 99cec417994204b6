/** The first part of each page's path, and whether an id follows it. */
const PAGES = {
  lobby: 'never',
  profile: 'never',
  table: 'always',
  join: 'always',
  watch: 'always',
  decks: 'maybe',
  workshop: 'maybe',
  print: 'always',
  history: 'never',
  replay: 'always',
  learn: 'maybe',
  rules: 'maybe',
} as const;

export type Page = keyof typeof PAGES;

export interface Route {
  page: Page | 'missing';
  /** Empty if there is none. */
  id: string;
}

const CODE = /^[\w-]{1,100}$/;

const isPage = (name: string): name is Page => Object.hasOwn(PAGES, name);

export function routeOf(path: string): Route {
  const [page = 'lobby', id = '', ...rest] = path.split('/').filter(Boolean);
  if (isPage(page) && !rest.length) {
    const fits = id ? PAGES[page] !== 'never' && CODE.test(id) : PAGES[page] !== 'always';
    if (fits) return { page, id };
  }
  return { page: 'missing', id: '' };
}

export const router = $state({ path: location.pathname });

addEventListener('popstate', () => (router.path = location.pathname));

export function navigate(path: string, { replace = false } = {}): void {
  if (replace) history.replaceState(null, '', path);
  else history.pushState(null, '', path);
  router.path = location.pathname;
}

/** The click handler of a link to one of our pages. It leaves "open in a new tab" alone. */
export function follow(event: MouseEvent & { currentTarget: HTMLAnchorElement }): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  const { pathname, search, hash } = event.currentTarget;
  navigate(pathname + search + hash);
}
