// Each user of a machine plays on a local server of their own. A home stands for a user.
#include <fstream>

#include <gmock/gmock.h>

#include "core/files.hpp"
#include "support/programs/daemons.hpp"
#include "support/programs/terminal_client.hpp"

namespace warren {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;

class LocalServers : public testing::Test {
 protected:
  LocalServers() { his.configure("local.listen = '" + her_server.address + "'"); }

  std::string output_of(const Arguments& arguments, int exit_code = 0) {
    Process process(his, arguments);
    EXPECT_EQ(process.exit_code(), exit_code) << process.errors();
    return process.out();
  }

  [[nodiscard]] bool his_log_has(const std::string& text) const {
    const fs::path log = his.path() / ".local/state/warren/server.log";
    return eventually([&] { return read_file(log).value_or("").find(text) != std::string::npos; });
  }

  // Makes a checkout whose programs are built already.
  fs::path make_checkout() {
    const fs::path root = his.path() / "checkout";
    const auto add_script = [&](const fs::path& name, const std::string& text) {
      fs::create_directories((root / name).parent_path());
      std::ofstream(root / name) << text;
      fs::permissions(root / name, fs::perms::owner_all);
    };
    add_script("deploy/quickstart", deploy_file("quickstart", {}));
    add_script("deploy/install-missing", "#!/bin/sh\n");
    add_script("tools/cmake", "#!/bin/sh\n");
    fs::create_directories(root / "build");
    fs::create_directory_symlink(fs::path(WARREN_CLIENT).parent_path(), root / "build/bin");
    his.variables["PATH"] = (root / "tools").string() + ":/usr/bin:/bin";
    return root;
  }

  TempHome hers;
  TempHome his;
  Server her_server{hers};
};

TEST_F(LocalServers, BareWarrenStartsItsOwnIfAnotherUsersHasThePort) {
  output_of({WARREN_CLIENT, "local"}, 1);
  {
    TerminalClient bo(his, {});
    ASSERT_TRUE(bo.shows("New game"));
    bo.type("aBo\r");
    EXPECT_TRUE(his_log_has("Bo registers"));
    EXPECT_NE(output_of({WARREN_CLIENT, "local"}), her_server.address + '\n');
    output_of({WARREN_CLIENT, "pipe", "--name", "Rob"});
    EXPECT_TRUE(his_log_has("Rob registers")) << "a command with no address goes there too";
  }
  EXPECT_TRUE(his_log_has("stopped"));
  EXPECT_THAT(her_server.errors(), Not(HasSubstr("registers")));
}

TEST_F(LocalServers, BareWarrenUsesOneThatItsUserStartedOnAFolderOfTheirChoice) {
  write_private_file(his.path() / ".config/warren/server.toml",
                     "data = '" + (his.path() / "worlds").string() + "'", IfPresent::keep);
  const Server own(his);
  his.configure("local.listen = '" + own.address + "'");
  TerminalClient bo(his, {});
  ASSERT_TRUE(bo.shows("New game"));
  bo.type("aBo\r");
  EXPECT_TRUE(own.logs("Bo registers"));
}

TEST_F(LocalServers, QuickstartStartsItsOwnIfAnotherUsersHasThePortAndFindsItAgain) {
  const std::string quickstart = make_checkout() / "deploy/quickstart";
  his.variables["WARREN_PORT"] = her_server.port;
  for (const char* report : {"is taken by another user's server", "Using your server"}) {
    TerminalClient bo(his, {quickstart, "play", "Bo"});
    EXPECT_TRUE(bo.shows("Dlvl:1"));
    EXPECT_THAT(bo.bytes(), HasSubstr(report));
    EXPECT_THAT(bo.bytes(), HasSubstr("In a browser:   http://127.0.0.1:"));
    bo.type("S");
    EXPECT_EQ(bo.exit_code(), 0);
  }
  for (const char* report : {"open it to the local network", "Using your server"}) {
    TerminalClient bo(his, {quickstart, "--lan", "play", "Bo"});
    EXPECT_TRUE(bo.shows("Dlvl:1"));
    EXPECT_THAT(bo.bytes(), HasSubstr(report));
    bo.type("S");
    EXPECT_EQ(bo.exit_code(), 0);
  }
  EXPECT_THAT(output_of({quickstart, "stop"}), HasSubstr("Stopped"));
  EXPECT_THAT(her_server.errors(), Not(HasSubstr("registers")));
}

}  // namespace
}  // namespace warren
