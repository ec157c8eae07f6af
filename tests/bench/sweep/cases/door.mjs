import { adminOf } from "./admin.mjs";

/** The three routes of invitations or of projector links. Both have a cap, so each that is made is withdrawn. */
function passCases(path) {
  const timing = (timed) => async (hall, time) => {
    const admin = await adminOf(hall);
    const ask = (method, target) => (method === timed ? time : (run) => run())(() => admin.request(method, target));
    const { id } = await ask("POST", path);
    await ask("GET", path);
    await ask("DELETE", `${path}/${id}`);
  };
  return {
    [`POST ${path}`]: timing("POST"),
    [`GET ${path}`]: timing("GET"),
    [`DELETE ${path}/{id}`]: timing("DELETE"),
  };
}

export default {
  ...passCases("/admin/invites"),
  ...passCases("/admin/projectors"),
  "tickhall invite": (hall) => hall.command("invite"),
};
