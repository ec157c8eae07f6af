import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/fixtures";
import { repository } from "../support/program";

test("the build refuses an include against the direction of dependencies", ({ folder }) => {
  const games = join(folder, "games");
  mkdirSync(join(games, "snake"), { recursive: true });
  const check = (include) => {
    writeFileSync(join(games, "snake/rules.cpp"), `#include ${include}\n`);
    const script = join(repository, "cmake/CheckIncludes.cmake");
    return spawnSync("cmake", [`-DFOLDER=${games}`, "-DALLOWED=games;support;features/base", "-P", script], {
      encoding: "utf8",
    });
  };
  for (const fine of [
    '"games/game.hpp"',
    '"features/base/feature.hpp"',
    '"support/log.hpp"',
    "<vector>",
    "<boost/multiprecision/cpp_int.hpp>",
  ]) {
    expect(check(fine).status, fine).toBe(0);
  }
  for (const wrong of [
    '"app/parts.hpp"',
    '"games/../app/parts.hpp"',
    '"features/library/drafts.hpp"',
    "<boost/asio/post.hpp>",
    "<sqlite3.h>",
    "<curl/curl.h>",
    "<cjose/cjose.h>",
  ]) {
    expect(check(wrong)).toMatchObject({ status: 1, stderr: expect.stringContaining(wrong) });
  }
});
