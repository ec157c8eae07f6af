import { libraryOf, preloading } from "./preload";

/** It calls libsodium's own function at the least cost. A hash states its cost, so checking it is as quick. */
const source = `
#define _GNU_SOURCE
#include <dlfcn.h>
#include <sodium.h>
int crypto_pwhash_argon2id_str(char out[crypto_pwhash_argon2id_STRBYTES], const char* password,
                               unsigned long long length, unsigned long long passes, size_t bytes) {
  __typeof__(&crypto_pwhash_argon2id_str) real = dlsym(RTLD_NEXT, "crypto_pwhash_argon2id_str");
  return real(out, password, length, crypto_pwhash_argon2id_OPSLIMIT_MIN, crypto_pwhash_argon2id_MEMLIMIT_MIN);
}`;

/** The environment of a server that spends no tenth of a second on each account that a test makes. */
export const withQuickPasswords = () => preloading(libraryOf(source));
