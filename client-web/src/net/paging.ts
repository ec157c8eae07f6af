export interface Page {
  limit: number;
  cursor?: string;
}

export const mostPerPage = 100;

/** The answers for the first `wanted` items of a long list. */
export async function readPages<Body extends { next: string | null }>(
  read: (page: Page) => Promise<Body>,
  wanted = Number.POSITIVE_INFINITY,
  perPage = mostPerPage,
): Promise<[Body, ...Body[]]> {
  let last = await read({ limit: Math.min(wanted, perPage) });
  const pages: [Body, ...Body[]] = [last];
  for (let left = wanted - perPage; left > 0 && last.next; left -= perPage) {
    last = await read({ limit: Math.min(left, perPage), cursor: last.next });
    pages.push(last);
  }
  return pages;
}
