// Decides between the sign-in page, a phone's install page and the console itself.

import { Pending } from "../components/content.js";
import { closeDialogs } from "../components/dialog.js";
import { apiEvents } from "../lib/api.js";
import { useEventCount } from "../lib/hooks.js";
import { currentRoute } from "../lib/route.js";
import { forgetKey, session } from "../lib/session.js";
import { html, useEffect, useState } from "../lib/ui.js";
import { Frame } from "./frame.js";
import { Install } from "./install.js";
import { resume, SignIn } from "./sign-in.js";

export function App() {
  useEventCount(window, "hashchange");
  return currentRoute().page === "install" ? html`<${Install} />` : html`<${Console} />`;
}

function Console() {
  const [{ signedIn, problem }, setState] = useState({});

  function signOut(problem) {
    forgetKey();
    Object.assign(session, { key: null, role: null, ownSite: null, site: null });
    closeDialogs();
    setState({ signedIn: false, problem });
  }

  useEffect(() => {
    resume().then(
      (signedIn) => setState({ signedIn }),
      (error) => setState({ signedIn: false, problem: error.message }),
    );
    const refused = () => session.role && signOut("Your key has been revoked.");
    apiEvents.addEventListener("refused", refused);
    return () => apiEvents.removeEventListener("refused", refused);
  }, []);

  if (signedIn === undefined) return html`<${Pending} />`;
  if (signedIn) return html`<${Frame} onSignOut=${() => signOut()} />`;
  return html`<${SignIn} problem=${problem} onDone=${() => setState({ signedIn: true })} />`;
}
