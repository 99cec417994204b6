import type { CardSet, Lobby } from '../protocol';

/** A request that failed. The status is 0 if the server could not be reached. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }

  /** Whether the same request may work a little later. */
  get passing(): boolean {
    return this.status === 0 || this.status >= 500;
  }
}

export interface Call {
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** A Blob or a File is sent as it is, and anything else as JSON. */
  body?: object;
  token?: string;
}

export async function respond(path: string, { method, body, token }: Call = {}): Promise<Response> {
  const headers = new Headers();
  if (token) headers.set('Authorization', `Bearer ${token}`);
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  if (typeof sent === 'string') headers.set('Content-Type', 'application/json');
  const response = await fetch(path, { method, headers, body: sent }).catch(() => {
    throw new ApiError('The server is not answering.', 0);
  });
  if (response.ok) return response;
  const refusal: { error?: string } = await response.json().catch(() => ({}));
  const reason = refusal.error ?? `The server answered with error ${response.status}.`;
  throw new ApiError(reason, response.status);
}

export async function request<Answer>(path: string, call?: Call): Promise<Answer> {
  return (await respond(path, call)).json();
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

let latest: Lobby | undefined;

export async function loadLobby(): Promise<Lobby> {
  latest = await request<Lobby>('/api/lobby');
  return latest;
}

export const longestName = (): number | undefined => latest?.longest_name;

/** The address at which another device finds a page of this server. */
export function shareable(path: string): string {
  return (latest?.share_origin ?? location.origin) + path;
}

const cardSets = new Map<string, CardSet>();

export async function loadCardSet(address: string): Promise<CardSet> {
  const cardSet = cardSets.get(address) ?? (await request<CardSet>(address));
  cardSets.set(address, cardSet);
  return cardSet;
}
