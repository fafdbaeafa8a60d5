// Every page and tab, with what a key must be allowed for it to be offered. Each loads when opened.

import { may } from "../lib/session.js";

const PAGES = [
  { name: "live", title: "Live", icon: "radio", needs: "watch", module: "live/live.js" },
  { name: "zones", title: "Zones", icon: "pentagon", needs: "watch", module: "zones/zones.js" },
  {
    name: "survey",
    title: "Survey",
    icon: "footprints",
    needs: "readPoints",
    tabs: [
      { name: "coverage", title: "Coverage", needs: "readPoints" },
      { name: "signal", title: "Signal", needs: "inspect" },
      { name: "accuracy", title: "Accuracy", needs: "inspect" },
      { name: "review", title: "Review", needs: "inspect" },
      { name: "import", title: "Import", needs: "administer" },
    ],
  },
  { name: "models", title: "Models", icon: "layers", needs: "inspect", module: "models/models.js" },
  {
    name: "health",
    title: "Health",
    icon: "activity",
    needs: "inspect",
    module: "health/health.js",
    needsAttention: (site) => ["drifted", "resurvey"].includes(site?.health),
  },
  {
    name: "setup",
    title: "Set up",
    icon: "map",
    needs: "administer",
    tabs: [
      { name: "floors", title: "Floors" },
      { name: "phones", title: "Phones" },
      { name: "anchor", title: "Anchor" },
      { name: "integrations", title: "Integrations" },
      { name: "site", title: "Site" },
    ],
  },
  { name: "keys", title: "Keys", icon: "key-round", needs: "administer", module: "keys.js" },
];

const allowed = (entries) => entries.filter(({ needs }) => !needs || may(needs));
const chosen = (entries, name) => entries.find((entry) => entry.name === name) ?? entries[0];

/** What to show for a route. One that this key may not see gives the first that it may. */
export function resolve(route) {
  const pages = allowed(PAGES);
  const page = chosen(pages, route.page);
  const tabs = allowed(page.tabs ?? []);
  const tab = chosen(tabs, route.tab);
  const path = tab ? `${page.name}/${tab.name}` : page.name;
  return { pages, page, tabs, tab, path, module: `../pages/${page.module ?? `${path}.js`}` };
}
