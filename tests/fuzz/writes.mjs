// For each route that writes, requests that the fuzzers' server takes. Those of one list are sent in turn.

export const request = (method, path, header, body = "") => `${method} ${path}\n${header}\n\n${body}`;

const as =
  (header) =>
  (line, body = "") => {
    const [method, path] = line.split(" ");
    return request(method, `/api/v1${path}`, header, typeof body === "string" ? body : JSON.stringify(body));
  };
const admin = as("authorization: Bearer $TOKEN");
const ben = as("authorization: Bearer $OTHER_TOKEN\ncookie: $SIGN_ON_COOKIE");
const guest = as("cookie: tickhall_login=$GUEST_TOKEN; $SIGN_ON_COOKIE\nhost: hall");

const password = "correct horse battery";
const new_password = "Zoë’s staple";
const choices = { bring_guest: true, remember: false };
const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();

const signedIn = { state: "$STATE", code: "Zoë Li", iss: "https://id.example" };
const key = "0123456789abcdef";
const level = "; Bend\n\n######\n#@$ .#\n#    #\n######\n";
const machine = "?lvl=32&code=c12:6f3;c12:7f3;c12:8f3;&ctm=Zo%C3%AB;Take_all.;:*|r:*|bb:*;5;3;0;";
const draft = "/me/drafts/manufactoria/accept-all/first";
const published = "/sokoban/$PUBLISHED";
const cup = { name: "Cup", starts_at: inDays(1), ends_at: inDays(2), time_zone: "Asia/Shanghai", weekly: true };
const enter = ben("POST /tournaments/$CUP/entrants", { code: "$ENTRY_CODE" });
const solve = ben("POST /me/solutions/import?game=sokoban", "#######\n#@ $ .#\n#######\nSolution: rlrRR");
const join = ben("POST /groups/$GROUP/members", { code: "$JOIN_CODE" });
const manage = (act) => admin(`POST /admin/players/$BEN/${act}`);

export const writes = [
  [guest("POST /guests", { name: "Zoë", invite: "" })],
  [guest("POST /accounts", { name: "Zoë", password, invite: "", ...choices })],
  [guest("POST /logins", { name: "ben", password, ...choices })],
  [guest("POST /recoveries", { name: "Ben", recovery_code: "$RECOVERY", new_password, ...choices })],
  [guest("POST /logins/link/check", { link: "$LOGIN_LINK" })],
  [guest("POST /logins/link", { link: "$LOGIN_LINK", ...choices })],
  [guest("POST /logins/link", { link: "$LOGIN_LINK", new_password })],
  [ben("DELETE /logins")],
  [ben("DELETE /logins/current")],
  ["no admins", guest("POST /first-admin/check", { link: "$ADMIN_LINK" })],
  ["no admins", ben("POST /first-admin", { link: "$ADMIN_LINK" })],
  ["no admins", guest("POST /first-admin/account", { link: "$ADMIN_LINK", name: "Zoë", password, ...choices })],

  [guest("POST /sign-ons", { next: "/daily?day=1", invite: "abcd", again: true, ...choices })],
  [guest("POST /logins/sign-on", signedIn)],
  [
    ben("PUT /me/identity", { state: "$STATE", password }),
    ben("POST /logins/sign-on", signedIn),
    ben("POST /me/identity/deletion", { password }),
  ],

  [ben("PUT /me/name", { name: "王 小明" })],
  [ben("PUT /me/look", { colour: 11, pattern: 7 })],
  [ben("PUT /me/listing", { listed: false })],
  [ben("PUT /me/password", { password, new_password })],
  [ben("POST /me/recovery-code", { password })],
  [ben("POST /me/deletion", { password })],
  [ben("POST /me/bots", { name: "Tin", invite: "" })],
  [admin("POST /me/bots/$BOT/token"), admin("DELETE /me/bots/$BOT")],

  [ben("POST /groups", { name: "Year 7" })],
  [admin("PUT /groups/$GROUP/name", { name: "Year 8" }), admin("POST /groups/$GROUP/code")],
  [join, admin("PUT /groups/$GROUP/members/$BEN", { owner: true }), admin("DELETE /groups/$GROUP")],
  [join, admin("DELETE /groups/$GROUP/members/$BEN")],
  [admin("PUT /groups/$GROUP/members/$PUPIL", { name: "Zoë", listed: true })],
  [admin("POST /groups/$GROUP/accounts/check", { names: [{ name: "Zoë", line: 3 }, { name: "anna" }, { name: " " }] })],
  [admin("POST /groups/$GROUP/accounts", { names: [{ name: "Zoë Li", line: 3 }], listed: true, invite: "", key })],
  [admin("POST /groups/$GROUP/cards", { players: ["$PUPIL"], key })],

  [ben("POST /levels?game=sokoban&name=a.sok&rule=locking&encoding=windows-1251", level)],
  [ben("POST /levels?game=manufactoria", machine)],
  [ben("POST /levels?game=manufactoria&define=accept&domain=any", machine)],
  [
    ben("POST /levels/claims?game=sokoban", {
      confirmed: true,
      files: [{ name: "a.sok", variants: ["$LEVEL"], skipped: [{ position: 2, line: 5, reason: "No player." }] }],
    }),
  ],
  [admin("DELETE /games/sokoban/collections/$UPLOAD")],
  [ben("POST /editor/sokoban/board", level)],
  [ben("POST /editor/sokoban/opinion?rule=locking", level)],
  [ben("POST /checks?game=manufactoria&level=accept-all", "c12:6f3;c12:7f3;c12:8f3;")],
  [ben("POST /me/solutions/import?game=sokoban&name=a.sok", `${level}Solution: RR`)],
  [ben("POST /me/solutions/import?game=manufactoria", machine)],
  [ben(`PUT ${draft}`, { name: "First", code: "c12:6f3;", revision: 0 }), ben(`DELETE ${draft}?revision=1`)],

  [
    admin(`DELETE /catalogue${published}`),
    admin("POST /catalogue/sokoban", { variant: "$LEVEL", title: "Zoë’s lane", note: "Push\nright." }),
  ],
  [solve, ben(`PUT /catalogue${published}/like`), ben(`DELETE /catalogue${published}/like`)],
  [admin(`PUT /admin/takedowns${published}`), admin(`DELETE /admin/takedowns${published}`)],

  [admin("POST /tournaments", { ...cup, format: "rounds", game: "snake", variants: ["arena"], seats: 4, bots: true })],
  [
    admin("POST /tournaments", {
      ...cup,
      format: "best",
      game: "sokoban",
      variants: ["$LEVEL", "classic.1"],
      by: "pushes",
      tries: 3,
      group: "$GROUP",
      assignment: true,
      key,
    }),
  ],
  [admin("PUT /tournaments/$CUP", { ...cup, starts_at: undefined, assignment: false })],
  [admin("POST /tournaments/$ROUNDS/entrants"), admin("PUT /tournaments/$ROUNDS/entrants/me", { paused: true })],
  [enter, admin("POST /tournaments/$CUP/end")],
  [enter, admin("DELETE /tournaments/$CUP/entrants/$BEN"), admin("DELETE /tournaments/$CUP")],

  [admin("POST /admin/words", { word: "Turnip", allowed: false }), admin("DELETE /admin/words/turnip")],
  [admin("POST /admin/invites", { label: "Year 7", uses: 30, hours: 24 }), admin("DELETE /admin/invites/$INVITE")],
  [admin("POST /admin/projectors", { label: "Lobby" }), admin("DELETE /admin/projectors/$PROJECTOR")],
  [admin("PUT /admin/players/$BEN/name", { name: "Zoë" }), manage("unlock-name"), manage("login-link")],
  ["ban", "unban", "promote", "demote"].map(manage),
  [admin("POST /admin/results/$MATCH/strike")],
  [admin("POST /admin/sokoban/collections?name=Bends&rule=locking&encoding=utf-8", level)],
  [admin("DELETE /admin/sokoban/collections/$COLLECTION")],
  [ben("POST /reports", { kind: "name", subject: "$PLAYER" })],
  [ben("POST /reports", { kind: "result", subject: "$MATCH" })],
  [ben("POST /reports", { kind: "level", subject: "sokoban/$PUBLISHED" })],
  ...["dismiss", "rename", "ban"].map((decision) => [admin("POST /admin/reports/$REPORT/decision", { decision })]),
];
