// Who is signed in, and to which site. The server decides what a role may do; `may` only keeps
// the console from offering what would be refused.

const STORED = "fingerpost.key";
const ROLES = {
  readPoints: ["surveyor", "gateway", "operator", "admin"],
  watch: ["gateway", "operator", "admin"],
  inspect: ["operator", "admin"],
  administer: ["admin"],
};

export const session = { key: null, role: null, ownSite: null, site: null };

export const may = (action) => ROLES[action].includes(session.role);
export const ownsServer = () => may("administer") && session.ownSite === null;
export const storedKey = () => sessionStorage.getItem(STORED) ?? localStorage.getItem(STORED);

export function storeKey(key, lasting) {
  sessionStorage.removeItem(STORED);
  (lasting ? localStorage : sessionStorage).setItem(STORED, key);
}

export function forgetKey() {
  sessionStorage.removeItem(STORED);
  localStorage.removeItem(STORED);
}
