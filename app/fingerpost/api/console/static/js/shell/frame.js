// Navigation, the choice of site, and the open page.

import { Button } from "../components/buttons.js";
import { Pending } from "../components/content.js";
import { Select } from "../components/form.js";
import { Icon } from "../components/icon.js";
import { useEventCount, useGet, useLoaded } from "../lib/hooks.js";
import { currentRoute, link, openSite } from "../lib/route.js";
import { may, session } from "../lib/session.js";
import { isDark, switchTheme, themeEvents } from "../lib/theme.js";
import { html, useEffect } from "../lib/ui.js";
import { Logo } from "./logo.js";
import { NextStep } from "./next-step.js";
import { resolve } from "./pages.js";

const SITES_EVERY_MS = 15_000;

/** Someone whose only work is on a named site should not land on the empty default one. */
function chooseSite(sites, wanted) {
  const named = (name) => sites.find((site) => site.name === name);
  const unnamed = named("default");
  const inUse = unnamed?.rps || unnamed?.floors ? unnamed : sites.find((site) => site.rps);
  return named(wanted) ?? named(session.site) ?? inUse ?? unnamed ?? sites[0];
}

export function Frame({ onSignOut }) {
  useEventCount(window, "hashchange");
  useEventCount(themeEvents, "change");
  const route = currentRoute();
  const { pages, page, tabs, tab, path, module } = resolve(route);
  const listed = useGet(may("inspect") && "/sites", { site: null }, SITES_EVERY_MS);
  const sites = may("inspect") ? listed.data?.sites : [{ name: session.ownSite }];
  const site = sites && chooseSite(sites, route.query.site);
  session.site = site?.name ?? null;
  const view = useLoaded(() => import(module), module);
  useEffect(() => {
    document.title = `${page.title} · Fingerpost`;
  }, [page]);

  const current = (is) => (is ? "page" : undefined);
  return html`
    <div class="shell">
      <div class="brand">
        <${Logo} />
        ${
          (sites?.length > 1 || (site && site.name !== "default")) &&
          html`
            <${Select}
              aria-label="Site"
              value=${site.name}
              options=${sites.map(({ name }) => [name, name])}
              onChange=${(event) => openSite(event.target.value)}
            />
          `
        }
      </div>
      <nav aria-label="Pages">
        ${pages.map(
          (each) => html`
            <a href=${link(each.name)} aria-current=${current(each === page)}>
              <${Icon} name=${each.icon} />
              ${each.title}
              ${
                each.needsAttention?.(site) &&
                html`<span class="attention" title="Needs attention"></span>`
              }
            </a>
          `,
        )}
      </nav>
      <div class="account">
        <span class="who small">${session.role}</span>
        <${Button}
          kind="quiet"
          icon=${isDark() ? "sun" : "moon"}
          label=${isDark() ? "Use the light theme" : "Use the dark theme"}
          onClick=${switchTheme}
        />
        <${Button} kind="quiet" icon="log-out" label="Sign out" onClick=${onSignOut} />
      </div>
      <main>
        <header class="page-head">
          <h1>${page.title}</h1>
          ${
            tabs.length > 1 &&
            html`
              <nav class="tabs" aria-label=${page.title}>
                ${tabs.map(
                  (each) => html`
                    <a
                      href=${link(`${page.name}/${each.name}`)}
                      aria-current=${current(each === tab)}
                    >
                      ${each.title}
                    </a>
                  `,
                )}
              </nav>
            `
          }
        </header>
        ${
          site && view.data
            ? html`<${view.data.default} key="${site.name} ${path}" site=${site} />`
            : html`<${Pending} error=${listed.error ?? view.error} />`
        }
        ${site && may("administer") && html`<${NextStep} site=${site} path=${path} />`}
      </main>
    </div>
  `;
}
