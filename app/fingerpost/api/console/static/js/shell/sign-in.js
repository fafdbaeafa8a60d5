import { Notice } from "../components/content.js";
import { Check, Field, Form } from "../components/form.js";
import { get, request } from "../lib/api.js";
import { adjust, currentRoute } from "../lib/route.js";
import { forgetKey, session, storedKey, storeKey } from "../lib/session.js";
import { html } from "../lib/ui.js";
import { Logo } from "./logo.js";

async function signIn(key) {
  if (!/^[!-~]+$/.test(key)) throw new Error("That is not a key. A key is 40 letters and digits.");
  session.key = key;
  const { role, site } = await get("/me");
  if (role === "phone") throw new Error("This is a phone's key, which can only send scans.");
  Object.assign(session, { role, ownSite: site });
}

/** Sign in with a link's one-time code, or else with the stored key. False if there is neither. */
export async function resume() {
  const { code } = currentRoute().query;
  if (code) {
    adjust({ code: null });
    try {
      const { key } = await (await request("POST", "/pair", { json: { code } })).json();
      await signIn(key);
      storeKey(key, false);
      return true;
    } catch (error) {
      if (!storedKey()) throw error; // Otherwise this tab may be the one that used the link.
    }
  }
  if (!storedKey()) return false;
  try {
    await signIn(storedKey());
  } catch (error) {
    if (error.code === "invalid_key") forgetKey();
    throw error;
  }
  return true;
}

export function SignIn({ problem, onDone }) {
  async function submit({ key, lasting }) {
    await signIn(key?.trim() ?? "");
    storeKey(session.key, lasting);
    onDone();
  }
  return html`
    <main class="gate">
      <div class="card">
        <${Logo} />
        <h1>Sign in</h1>
        ${problem && html`<${Notice} tone="warning" text=${problem} />`}
        <${Form}
          action="Sign in"
          onSubmit=${submit}
          extra=${html`<${Check} name="lasting">Stay signed in<//>`}
        >
          <${Field}
            label="Key"
            name="key"
            type="password"
            autocomplete="current-password"
            required
            autofocus
          />
        <//>
        <p class="muted small">
          The server gave you an admin key when it first started. To make another, run
          <code>fingerpost keys create --role admin</code>
        </p>
      </div>
    </main>
  `;
}
