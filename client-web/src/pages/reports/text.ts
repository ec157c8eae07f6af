import { translated } from "../../text/language";

const en = {
  report: "Report",
  lead: "An admin looks at each report, and sees who sent it. The player does not.",
  result: "This result was not played fairly",
  name: (name: string) => `The name “${name}” is offensive`,
  choose: "What is wrong?",
  send: "Send the report",
  sent: "Thank you. Your report has been sent.",
  done: "Done",
  manage: "Open in the admin page",
};

export const reportsText = translated("reports", en);
