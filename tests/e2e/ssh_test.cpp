// A real ssh and sshd, with the rules of deploy/ssh. The users play and guest exist only for that
// sshd.
#include <csignal>
#include <fstream>
#include <regex>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "support/programs/daemons.hpp"
#include "support/programs/terminal_client.hpp"

namespace warren {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class OverSsh : public testing::Test {
 protected:
  OverSsh() {
    const std::string here = gateway.path();
    fs::copy(WARREN_CLIENT, gateway.path() / "warren");
    for (const std::string user : {"play", "guest"}) {
      const fs::path shell = gateway.path() / ("ssh-" + user);
      std::ofstream(shell) << fmt::format(
          "#!/bin/sh\nexec {0}/warren gateway {1} --secret {2} --state {0}/{3}{4}\n", here,
          server.address, gateway.file(secret).string(), user, user == "guest" ? " --guest" : "");
      fs::permissions(shell, fs::perms::owner_all);
    }
    gateway.variables["NSS_WRAPPER_GROUP"] =
        gateway.file(fmt::format("visitors:x:{}:\n", unprivileged_group()));
    gateway.variables["NSS_WRAPPER_PASSWD"] =
        gateway.file(fmt::format("play:*:{0}:{1}::/:{2}/ssh-play\nguest::{0}:{1}::/:{2}/"
                                 "ssh-guest\nnobody:*:{0}:{1}::/:/bin/false\n",
                                 unprivileged_user(), unprivileged_group(), here));
    const std::string rules = gateway.file(fmt::format(
        "ListenAddress 127.0.0.1:{}\nHostKey {}\nPidFile none\nPasswordAuthentication "
        "no\nSubsystem sftp internal-sftp\n{}",
        port, make_key(gateway, "host"), deploy_file("ssh/sshd.conf", {{"/etc/warren", here}})));
    sshd.emplace(gateway, unprivileged(gateway, {"/usr/bin/env", "LD_PRELOAD=libnss_wrapper.so",
                                                 "/usr/sbin/sshd", "-De", "-f", rules}));
    EXPECT_TRUE(sshd->logs("Server listening")) << sshd->errors();
  }

  static std::string make_key(TempHome& owner, const std::string& name) {
    std::string path = owner.path() / name;
    EXPECT_EQ(
        Process(owner, {"/usr/bin/ssh-keygen", "-t", "ed25519", "-N", "", "-f", path}).exit_code(),
        0);
    return path;
  }

  [[nodiscard]] Arguments ssh(const Arguments& more) const {
    Arguments arguments{"/usr/bin/ssh",
                        "-F",
                        "none",
                        "-p",
                        port,
                        "-oBatchMode=yes",
                        "-oIdentitiesOnly=yes",
                        "-oStrictHostKeyChecking=no",
                        "-oUserKnownHostsFile=/dev/null",
                        "-oLogLevel=INFO"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return arguments;
  }

  static void type_name(TerminalClient& console, const std::string& name) {
    ASSERT_TRUE(console.shows("Your name:"));
    console.type(name + '\r');
  }

  static void take_a_role(TerminalClient& console) {
    ASSERT_TRUE(console.shows("Who will you be?"));
    console.type("a");
    ASSERT_TRUE(console.shows("Dlvl:1"));
  }

  static std::string found_in(const std::string& text, const char* pattern) {
    std::smatch match;
    EXPECT_TRUE(std::regex_search(text, match, std::regex(pattern))) << text;
    return match.str(1);
  }

  TempHome home;
  TempHome gateway;
  std::string port = free_port();
  std::string secret = std::string(40, 's');
  Server server{
      home,
      {"--config", home.file(fmt::format("gateway_secret = '{}'\nssh_address = 'example.org'",
                                         home.file(secret).string()))}};
  std::optional<Process> sshd;
  std::string key = make_key(home, "key");
};

TEST_F(OverSsh, AnSshKeyIdentifiesItsPlayer) {
  {
    TerminalClient ada(home, ssh({"-i", key, "play@127.0.0.1"}));
    ASSERT_TRUE(ada.shows("New game")) << ada.process().errors() << sshd->errors();
    ada.type("na\r\r");
    type_name(ada, "Ada");
    take_a_role(ada);
    ada.type("s");
    EXPECT_TRUE(ada.shows("T:2"));
  }
  TerminalClient again(home, ssh({"-i", key, "play@127.0.0.1"}));
  ASSERT_TRUE(again.shows("Continue"));
  again.type("c");
  EXPECT_TRUE(again.shows("T:2"));

  TerminalClient other(home, ssh({"-i", make_key(home, "other"), "play@127.0.0.1"}));
  ASSERT_TRUE(other.shows("New game"));
  EXPECT_THAT(other.screen(), testing::Not(HasSubstr("Ada")));
  other.type("a");
  type_name(other, "Ada");
  EXPECT_TRUE(other.shows("is taken"));
}

TEST_F(OverSsh, AVisitorPrintsEventsAndKeepsTheirProfileThroughARename) {
  const auto printed = [&](const std::string& command) {
    Process process(home, ssh({"-i", key, "play@127.0.0.1", command}));
    EXPECT_EQ(process.exit_code(), 0) << process.errors();
    return process.out();
  };
  const auto enter = [&](const std::string& keys, const std::string& name) {
    TerminalClient console(home, ssh({"-i", key, "play@127.0.0.1"}));
    ASSERT_TRUE(console.shows("New game"));
    console.type(keys);
    ASSERT_TRUE(console.shows("may lose the name " + name));
  };
  EXPECT_THAT(printed("events weekly"), HasSubstr("As many as you like"));
  enter("aAda\r", "Ada");
  ASSERT_TRUE(server.logs("Ada registers"));
  EXPECT_EQ(Process(home, {WARREN_SERVER, "admin", "rename", "Ada", "Adele"}).exit_code(), 0);
  enter("", "Adele");
  EXPECT_THAT(printed("profile"), HasSubstr("Adele:"));
}

TEST_F(OverSsh, AGuestJoinsByTheInvitesLineAndResumesByCode) {
  TerminalClient ada(home,
                     {"play", server.address, "--name", "Ada", "--world", "caves", "--role",
                      "fighter", "--seed", "1"},
                     {120, 30});
  ASSERT_TRUE(ada.shows("Dlvl:1"));
  ada.type("I");
  ASSERT_TRUE(ada.shows("ssh -t guest@example.org"));
  const std::string invite = found_in(ada.screen(), R"(guest@example.org\s+(\S+))");

  std::string code;
  {
    TerminalClient bo(home, ssh({"-t", "guest@127.0.0.1", invite}));
    type_name(bo, "Bo");
    take_a_role(bo);
    EXPECT_TRUE(server.logs("Bo joins world caves"));
    code = found_in(bo.bytes(), R"(ssh -t guest@example.org resume ([\w-]{24}))");
  }
  TerminalClient again(home, ssh({"-t", "guest@127.0.0.1", "resume", code}));
  EXPECT_TRUE(again.shows("Continue"));
  TerminalClient watcher(home, ssh({"-t", "guest@127.0.0.1", "watch", "Ada"}));
  EXPECT_TRUE(watcher.shows("Dlvl:1"));
}

TEST_F(OverSsh, ALinkAdmitsToAWorldOrANameButOnlyOnThisServer) {
  TerminalClient ada(
      home, {"play", server.address, "--name", "Ada", "--world", "caves", "--role", "fighter"});
  ASSERT_TRUE(ada.shows("Dlvl:1"));
  ada.type("I");
  ASSERT_TRUE(ada.shows("c copies it"));
  const std::string fingerprint = found_in(ada.screen(), R"(warren play \S+/caves/(\w+))");
  const std::string page = "https://example.org/#/";
  TerminalClient bo(home,
                    ssh({"-t", "guest@127.0.0.1", page + "join/example.org/caves/" + fingerprint}));
  type_name(bo, "Bo");
  take_a_role(bo);
  EXPECT_TRUE(server.logs("Bo joins world caves"));

  Process code(home, {WARREN_CLIENT, "code", server.address, "--name", "Ada"});
  ASSERT_EQ(code.exit_code(), 0);
  const std::string link =
      page + "name/Ada/" + found_in(code.out(), R"(--code (\S+))") + '/' + server.address + '/';
  TerminalClient guest(home, ssh({"-t", "guest@127.0.0.1"}));
  ASSERT_TRUE(guest.shows("New game"));
  guest.type("de" + link + std::string(24, '0') + '\r');
  EXPECT_TRUE(guest.shows("ssh reaches only this one"));
  Process login(home, ssh({"-i", key, "play@127.0.0.1", "login", link + fingerprint}));
  EXPECT_EQ(login.exit_code(), 0) << login.errors();
  EXPECT_THAT(login.out(), HasSubstr("play as Ada"));
}

TEST_F(OverSsh, ANameMovesBetweenSshAndTheClientByCode) {
  const auto output_of = [&](const Arguments& arguments) {
    Process process(home, arguments);
    EXPECT_EQ(process.exit_code(), 0) << process.errors();
    return process.out();
  };
  output_of({WARREN_CLIENT, "pipe", server.address, "--name", "Ada"});
  const std::string code = found_in(
      output_of({WARREN_CLIENT, "code", server.address, "--name", "Ada"}), R"(--code (\S+))");
  EXPECT_THAT(output_of(ssh({"-i", key, "play@127.0.0.1", "login", "Ada", code})),
              HasSubstr("play as Ada"));
  EXPECT_THAT(output_of(ssh({"-i", key, "play@127.0.0.1", "code", "Ada"})),
              HasSubstr("warren login"));
}

TEST_F(OverSsh, ARecoveryCodeFromTheLobbyOutlastsAnSshKey) {
  TerminalClient ada(home, ssh({"-i", key, "play@127.0.0.1"}));
  ASSERT_TRUE(ada.shows("New game"));
  ada.type("a");
  type_name(ada, "Ada");
  ASSERT_TRUE(ada.shows("If you lose your ssh key"));
  ada.type("r");
  ASSERT_TRUE(ada.shows("Make a code"));
  ada.type("m");
  ASSERT_TRUE(ada.shows("With a new ssh key"));  // This text is drawn after the code.
  const std::string code = found_in(ada.screen(), R"(((\w{4}-){6}\w{4}))");

  Process login(home, ssh({"-i", make_key(home, "new"), "play@127.0.0.1", "login", "Ada", code}));
  EXPECT_EQ(login.exit_code(), 0) << login.errors();
  EXPECT_THAT(login.out(), HasSubstr("You can now play as Ada"));
}

TEST_F(OverSsh, EachKindOfForwardingIsOffEvenWithoutDisableForwarding) {
  const std::string rules = gateway.file(fmt::format(
      "HostKey {}\nX11Forwarding yes\nPermitTunnel yes\n{}", (gateway.path() / "host").string(),
      deploy_file("ssh/sshd.conf", {{"DisableForwarding yes", ""}})));
  for (const std::string user : {"play", "guest"}) {
    Process check(gateway, unprivileged(gateway, {"/usr/sbin/sshd", "-T", "-f", rules, "-C",
                                                  "user=" + user}));
    ASSERT_EQ(check.exit_code(), 0) << check.errors();
    for (const char* kind : {"allowagentforwarding", "allowstreamlocalforwarding",
                             "allowtcpforwarding", "permittunnel", "x11forwarding"})
      EXPECT_THAT(check.out(), HasSubstr(fmt::format("\n{} no\n", kind))) << user;
  }
}

TEST_F(OverSsh, ThereIsNoCommandFileForwardingOrOtherServer) {
  const auto refusal = [&](const Arguments& more) {
    Process process(home, ssh(more));
    EXPECT_GT(process.exit_code(), 0);
    EXPECT_EQ(process.out(), "");
    return process.errors();
  };
  for (const char* user : {"play@127.0.0.1", "guest@127.0.0.1"}) {
    EXPECT_THAT(refusal({"-i", key, user, "echo hello"}), HasSubstr("runs no commands"));
    EXPECT_EQ(Process(home, ssh({"-i", key, "-s", user, "sftp"})).exit_code(), 2);
    EXPECT_THAT(refusal({"-i", key, "-W", server.address, user}), HasSubstr("prohibited"));
  }
  EXPECT_THAT(refusal({"-oPubkeyAuthentication=no", "play@127.0.0.1"}),
              HasSubstr("Permission denied"));

  TerminalClient guest(home, ssh({"guest@127.0.0.1"}));
  ASSERT_TRUE(guest.shows("You are a guest"));
  guest.type("jI127.0.0.1:" + free_port() + "/caves/plain\r");
  EXPECT_TRUE(guest.shows("ssh reaches only this one"));
}

}  // namespace
}  // namespace warren
