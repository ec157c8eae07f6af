import { machines } from "../play.mjs";

const exportOf = async (client, game) => (await client.fetch("GET", `/me/solutions/export?game=${game}`)).text();

export default {
  "GET /me/solutions/export": ({ heavy }) => exportOf(heavy, "sokoban"),
  "POST /me/solutions/import": ({ usual, size }) =>
    usual.post("/me/solutions/import?game=manufactoria", machines(size.codesInFile)),
};
