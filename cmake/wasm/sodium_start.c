// In place of libsodium's own start-up, which would bring in every cipher, and JavaScript that asks for node's modules.
#include <sodium.h>
#include <stdlib.h>
#include <unistd.h>

int sodium_init(void) { return 0; }

void sodium_misuse(void) { abort(); }

uint32_t randombytes_uniform(const uint32_t upper_bound) {
  // Of 64 bits, so that no remainder is likelier than another by more than one part in four billion.
  uint64_t bits = 0;
  if (getentropy(&bits, sizeof bits) != 0) abort();
  return upper_bound > 0 ? (uint32_t)(bits % upper_bound) : 0;
}
