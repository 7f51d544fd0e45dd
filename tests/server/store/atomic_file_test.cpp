#include "store/atomic_file.hpp"

#include <csignal>

#include <gmock/gmock.h>

#include "core/files.hpp"
#include "support/programs/process.hpp"

namespace warren::store {
namespace {

namespace fs = std::filesystem;

TEST(AtomicFile, OneIsDeletedEvenIfItsProcessIsKilled) {
  const TempHome home;
  const auto write_and_die = [&] {
    const AtomicFile unfinished(home.path() / "backup.db");
    if (fs::exists(unfinished.path())) std::raise(SIGKILL);
  };
  EXPECT_EXIT(write_and_die(), testing::KilledBySignal(SIGKILL), "");
  EXPECT_TRUE(eventually([&] { return fs::is_empty(home.path()); }));
}

TEST(AtomicFile, OneThatAPowerCutLeftGoesWithTheNextAndOneInUseStays) {
  const TempHome home;
  const fs::path left = home.path() / ".warren-abcdef.partial";
  write_private_file(left, "half", IfPresent::keep);
  const AtomicFile first(home.path() / "one.db");
  const AtomicFile second(home.path() / "two.db");
  EXPECT_FALSE(fs::exists(left));
  first.commit();
  EXPECT_TRUE(fs::exists(home.path() / "one.db"));
}

}  // namespace
}  // namespace warren::store
