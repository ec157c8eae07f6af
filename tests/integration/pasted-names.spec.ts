import { expect, test } from "@playwright/test";
import { nameIn, readList } from "../../client-web/src/pages/groups/read-list";

function namesIn(pasted: string) {
  const { rows, columns, header } = readList(pasted);
  return rows.map((row) => `${row.line} ${nameIn(row, columns, header)}`);
}

const lists: Record<string, [string, ...string[]]> = {
  "plain lines, a BOM, CRLF and blank lines": [
    "\ufeffAnn\u00a0Lee\r\n\r\n \t\r\n Ben  Ng \r\n",
    "1 Ann Lee",
    "4 Ben Ng",
  ],
  "old Mac line ends": ["Ann\rBen", "1 Ann", "2 Ben"],
  "surnames first": [
    'Lee, Ann\n"Ng, Ben"\nvan Dam, Cara Mia\nDora',
    "1 Ann Lee",
    "2 Ben Ng",
    "3 Cara Mia van Dam",
    "4 Dora",
  ],
  "one such name": ["Lee, Ann", "1 Ann Lee"],
  numbering: [
    "1. Ann Lee\n2) Ben Ng\n(3) Cara\n04 Dora\n• Emil",
    "1 Ann Lee",
    "2 Ben Ng",
    "3 Cara",
    "4 Dora",
    "5 Emil",
  ],
  "names with numbers": ["Team 1\nTeam 2\nR2D2", "1 Team 1", "2 Team 2", "3 R2D2"],
  "a spreadsheet with a title and a header": [
    "Class 7b\t\t\nNo.\tSurname\tFirst name\tEmail\n1\tLee\tAnn\ta@example.com\n2\t\t\tb@example.com\n3\tO'Neil\tBen\t",
    "3 Ann Lee",
    "4 ",
    "5 Ben O'Neil",
  ],
  "a spreadsheet with no header": ["17\t7b\tAnn\tLee\tF\n18\t7b\tBen\tNg\tM", "1 Ann Lee", "2 Ben Ng"],
  "whole names beside other words": ["Ann Lee\tRed\nBen Ng\tBlue", "1 Ann Lee", "2 Ben Ng"],
  "quoted cells": ['Name\tNote\n"Ann ""Al"" Lee"\t"two\nlines"\nBen Ng\t', '2 Ann "Al" Lee', "4 Ben Ng"],
  CSV: ['id,Student Name,class\n1,"Lee, Ann",7b\n2,"Ng, Ben",7b', "2 Ann Lee", "3 Ben Ng"],
  "CSV with semicolons": ["Ann;Lee\nBen;Ng", "1 Ann Lee", "2 Ben Ng"],
  "CSV with addresses": ["Ann Lee,a@example.com\nBen Ng,b@example.com", "1 Ann Lee", "2 Ben Ng"],
  "a header over surnames first": ["Surname, Given name\nLee, Ann", "2 Ann Lee"],
  "one line": ["Ann Lee, Ben Ng, Cara", "1 Ann Lee", "2 Ben Ng", "3 Cara"],
  "a Chinese register": [
    "序号\t学号\t姓\u3000名\t性别\n1\t2027001\t张\u3000伟\t男\n2\t2027002\t欧阳娜\t女",
    "2 张伟",
    "3 欧阳娜",
  ],
  "Chinese with no header": ["1\t张伟\t男\n2\t李娜\t女", "1 张伟", "2 李娜"],
  "Chinese in two columns": ["姓\t名\n张\t伟\n欧阳\t娜", "2 张伟", "3 欧阳娜"],
  "Chinese with numbering": ["1、张伟\n２．李娜\n3王芳", "1 张伟", "2 李娜", "3 王芳"],
  "Chinese on one line": ["张伟、李娜", "1 张伟", "2 李娜"],
  "Chinese on several lines": ["张伟、李娜、王芳\n刘洋", "1 张伟", "2 李娜", "3 王芳", "4 刘洋"],
  "Chinese between spaces": ["张伟 李娜 杨 明", "1 张伟", "2 李娜", "3 杨明"],
  "a Chinese register from a PDF": ["序号 姓名 性别\n1 张 伟 男\n2 李娜 女", "2 张伟", "3 李娜"],
  "a register that goes on beside itself": [
    "序号\t姓名\t序号\t姓名\n1\t张伟\t3\t王芳\n2\t李娜\t\t",
    "1 张伟",
    "2 王芳",
    "3 李娜",
  ],
  "Japanese with a space": ["山田 太郎\n佐藤 花子", "1 山田太郎", "2 佐藤花子"],
  "a register from a PDF": [
    "No.  Name     Class\n1    Ann Lee  7b\nNo.  Name     Class\n2    Ben Ng   7b",
    "2 Ann Lee",
    "4 Ben Ng",
  ],
  "the recipients of a mail": ['Ann Lee <a@example.com>; "Ng, Ben" <b@example.com>', "1 Ann Lee", "2 Ben Ng"],
  "addresses after names": ["Ann Lee (a@example.com)\nBen Ng b@example.com", "1 Ann Lee", "2 Ben Ng"],
  "a row of a spreadsheet": ["Ann\tBen\tCara", "1 Ann", "2 Ben", "3 Cara"],
  "wrapped lines": ["Ann Lee, Ben Ng, Cara Dam,\nDora Ek", "1 Ann Lee", "2 Ben Ng", "3 Cara Dam", "4 Dora Ek"],
  "names beside their teacher's": ["Ann Lee\tMs Fox\tRed House\nBen Ng\tMs Fox\tRed House", "1 Ann Lee", "2 Ben Ng"],
  "CSV with classes": ["Ann Lee,7b\nBen Ng,7b", "1 Ann Lee", "2 Ben Ng"],
  "the headings of a school's records": ["Legal Surname\tstudent_first_name\nLee\tAnn", "2 Ann Lee"],
  "a surname under Name": ["Name\tFirst name\nLee\tAnn", "2 Ann Lee"],
  nothing: [" \n\t\n"],
};

test("a pasted list gives its names, each with its line", () => {
  for (const [kind, [pasted, ...names]] of Object.entries(lists)) expect.soft(namesIn(pasted), kind).toEqual(names);
});
