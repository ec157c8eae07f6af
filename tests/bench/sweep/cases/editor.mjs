const board = "########\n#@ $  .#\n#  $ . #\n#      #\n########\n";

export default {
  "POST /editor/sokoban/board": ({ usual }) => usual.post("/editor/sokoban/board", board),
  "POST /editor/sokoban/opinion": ({ usual }) => usual.post("/editor/sokoban/opinion", board),
};
