#include "store/postgres/libpq.hpp"

#include <dlfcn.h>
#include <fmt/core.h>

#include "store/database.hpp"

namespace warren::store {
namespace {

void* expect_loaded(void* address) {
  if (address != nullptr) return address;
  // NOLINTNEXTLINE(concurrency-mt-unsafe): the C library keeps one message for each thread.
  throw DatabaseError(fmt::format("its client library, libpq, cannot be loaded: {}", ::dlerror()));
}

}  // namespace

void* Libpq::open_library() { return expect_loaded(::dlopen("libpq.so.5", RTLD_NOW)); }

void* Libpq::find(const char* name) const { return expect_loaded(::dlsym(library_, name)); }

const Libpq& libpq() {
  static const Libpq loaded;
  return loaded;
}

}  // namespace warren::store
