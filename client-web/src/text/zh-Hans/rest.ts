import { manufactoria } from "./manufactoria";
import { manufactoriaChapters } from "./manufactoria-levels";
import { serverMessages, xmlFaults } from "./server-messages";
import { sokoban } from "./sokoban";

export const catalogues = {
  sokoban,
  manufactoria,
  manufactoriaChapters,
  serverMessages: { ...serverMessages, ...xmlFaults },
};
