// The page, tab, site and floor live in the fragment: #/survey/signal?site=annexe&floor=2

export function currentRoute() {
  const [path, query] = location.hash.replace(/^#\/?/, "").split(/\?(.*)/);
  const [page, tab] = path.split("/");
  return { path, page, tab, query: Object.fromEntries(new URLSearchParams(query)) };
}

/** A link that keeps the site and the floor, unless `changes` says otherwise. */
export function link(path, changes = {}) {
  const { site, floor } = currentRoute().query;
  const pairs = Object.entries({ site, floor, ...changes }).filter(([, value]) => value != null);
  return `#/${path}${pairs.length ? "?" : ""}${new URLSearchParams(pairs)}`;
}

/** Change the query without adding to the browser's history. */
export const adjust = (changes) => location.replace(link(currentRoute().path, changes));
export const openSite = (site, path = currentRoute().path) =>
  location.assign(link(path, { site, floor: null }));
