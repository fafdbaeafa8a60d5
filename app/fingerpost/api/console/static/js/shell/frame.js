// Navigation, the choice of site, and the open page.

import { Button } from "../components/buttons.js";
import { Pending } from "../components/content.js";
import { closeDialogs } from "../components/dialog.js";
import { Select } from "../components/form.js";
import { Icon } from "../components/icon.js";
import { useEventCount, useGet, useLoaded } from "../lib/hooks.js";
import { currentRoute, link, openSite } from "../lib/route.js";
import { may, session } from "../lib/session.js";
import { isDark, switchTheme, themeEvents } from "../lib/theme.js";
import { html, useEffect, useLayoutEffect, useRef } from "../lib/ui.js";
import { showGlossary } from "./glossary.js";
import { Logo } from "./logo.js";
import { NextStep } from "./next-step.js";
import { Outage } from "./outage.js";
import { resolve } from "./pages.js";

const SITES_EVERY_MS = 15_000;

/** Someone whose only work is on a named site should not land on the empty default one. */
function chooseSite(sites, wanted) {
  const named = (name) => sites.find((site) => site.name === name);
  const unnamed = named("default");
  const inUse = unnamed?.rps || unnamed?.floors ? unnamed : sites.find((site) => site.rps);
  return named(wanted) ?? named(session.site) ?? inUse ?? unnamed ?? sites[0];
}

// A browser remembers a failed import, so trying again takes a reload.
const loadPage = (module) =>
  import(module).catch((cause) => {
    throw new Error("This page did not load. Reload it to try again.", { cause });
  });

const current = (is) => (is ? "page" : undefined);

const Tabs = ({ page, tabs, open }) => html`
  <nav class="tabs" aria-label=${page.title}>
    ${tabs.map(
      (tab) => html`
        <a href=${link(`${page.name}/${tab.name}`)} aria-current=${current(tab === open)}
          >${tab.title}</a
        >
      `,
    )}
  </nav>
`;

function Account({ onSignOut }) {
  useEventCount(themeEvents, "change");
  return html`
    <footer class="account">
      <span class="who small">${session.role}</span>
      <${Button} kind="quiet" icon="info" label="Glossary" onClick=${showGlossary} />
      <${Button}
        kind="quiet"
        icon=${isDark() ? "sun" : "moon"}
        label=${isDark() ? "Use the light theme" : "Use the dark theme"}
        onClick=${switchTheme}
      />
      <${Button} kind="quiet" icon="log-out" label="Sign out" onClick=${onSignOut} />
    </footer>
  `;
}

export function Frame({ onSignOut }) {
  useEventCount(window, "hashchange");
  const main = useRef();
  const route = currentRoute();
  const { pages, page, tabs, tab, path, module } = resolve(route);
  const listed = useGet(may("inspect") && "/sites", { site: null }, SITES_EVERY_MS);
  const sites = may("inspect") ? listed.data?.sites : [{ name: session.ownSite }];
  const site = sites && chooseSite(sites, route.query.site);
  session.site = site?.name ?? null;
  // A dialog left open by the browser's Back button would act on the wrong site.
  useLayoutEffect(closeDialogs, [session.site, path]);
  const view = useLoaded(() => loadPage(module), module);
  useEffect(() => {
    document.title = `${page.title} · Fingerpost`;
  }, [page]);

  return html`
    <div class="shell">
      <button type="button" class="button skip" onClick=${() => main.current.focus()}>
        Skip to the page
      </button>
      <header class="brand">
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
      </header>
      <nav aria-label="Pages">
        ${pages.map(
          (each) => html`
            <a href=${link(each.name)} aria-current=${current(each === page)}>
              <${Icon} name=${each.icon} />
              ${each.title}
              ${
                each.needsAttention?.(site) &&
                html`<span class="attention" role="img" title="Needs attention"></span>`
              }
            </a>
          `,
        )}
      </nav>
      <${Account} onSignOut=${onSignOut} />
      <main ref=${main} tabindex="-1">
        <header class="page-head">
          <h1>${page.title}</h1>
          ${tabs.length > 1 && html`<${Tabs} page=${page} tabs=${tabs} open=${tab} />`}
        </header>
        <${Outage} />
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
