export type Route =
  { page: 'lobby' | 'profile' | 'missing' } | { page: 'table' | 'join' | 'watch'; id: string };

const CODE = /^[\w-]{1,100}$/;

export function routeOf(path: string): Route {
  const [page, id = '', ...rest] = path.split('/').filter(Boolean);
  if (!page) return { page: 'lobby' };
  if (page === 'profile' && !id) return { page };
  const takesId = page === 'table' || page === 'join' || page === 'watch';
  return takesId && CODE.test(id) && !rest.length ? { page, id } : { page: 'missing' };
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
  navigate(event.currentTarget.pathname);
}
