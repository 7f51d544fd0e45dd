// A name outlasts changes to its server's address and certificate, and its key goes to no other
// server.
#include <csignal>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/files.hpp"
#include "core/invite.hpp"
#include "core/text.hpp"
#include "support/programs/daemons.hpp"
#include "support/programs/terminal_client.hpp"
#include "transport/tls.hpp"

namespace warren {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;

class Identities : public testing::Test {
 protected:
  Identities() { start(); }

  void start(const Arguments& more = {}, const std::string& port = free_port()) {
    if (server) {
      server->signal(SIGTERM);
      EXPECT_EQ(server->exit_code(), 0);
    }
    server.emplace(host, more, port);
  }

  Arguments with_certificate(const std::string& pem = transport::make_key_and_certificate()) {
    return {"--config", host.file(fmt::format("certificate = '{}'", host.file(pem).string()))};
  }

  // Runs the client, and returns all that it prints.
  std::string run(Arguments arguments, const std::string& input = "") {
    arguments.insert(arguments.begin(), WARREN_CLIENT);
    Process process(player, arguments, input);
    process.exit_code();
    return process.out() + process.errors();
  }

  std::string sign_in(const std::string& address) {
    return run({"pipe", address, "--name", "Ada"});
  }

  [[nodiscard]] std::string identity() const {
    return transport::fingerprint_of(transport::server_tls(identity_file));
  }
  [[nodiscard]] std::string invite(const std::string& fingerprint) const {
    return server->address + "/caves/" + short_fingerprint(fingerprint);
  }

  // Leaves the player's folder as release 0.1.0 would have, with this key filed under an address.
  void file_by_address(const std::string& folder, const std::string& pin, const std::string& key) {
    write_private_file(state / "servers" / folder / "pin", pin + '\n', IfPresent::keep);
    write_private_file(state / "servers" / folder / "keys" / to_hex("ada"), key, IfPresent::keep);
  }

  // Registers the name, and then deletes the client's state. Returns the name's key.
  std::string register_and_forget() {
    EXPECT_THAT(sign_in(server->address), is_signed_in);
    std::string key = read_file(state / "identities" / identity() / "keys" / to_hex("ada")).value();
    fs::remove_all(state);
    return key;
  }

  testing::Matcher<std::string> is_signed_in = HasSubstr("signed_in");
  TempHome host;
  TempHome player;
  fs::path identity_file = host.path() / ".local/share/warren/server.pem";
  fs::path state = player.path() / ".local/state/warren";
  std::optional<Server> server;
};

TEST_F(Identities, AKeyOutlastsANewAddressSpellingAndCertificate) {
  EXPECT_THAT(sign_in(server->address), is_signed_in);
  EXPECT_THAT(sign_in("127.1:" + server->port), is_signed_in);
  start();
  EXPECT_THAT(sign_in(server->address), is_signed_in);
  for (int renewal = 0; renewal < 2; ++renewal) {
    start(with_certificate(), std::string(server->port));
    EXPECT_THAT(sign_in(server->address), is_signed_in);
  }
  EXPECT_THAT(server->errors(), HasSubstr("identity fingerprint " + identity()));
}

TEST_F(Identities, TheLobbyKnowsThePlayersNameAtANewAddress) {
  {
    TerminalClient ada(
        player, {"play", server->address, "--name", "Ada", "--world", "caves", "--role", "rogue"});
    ASSERT_TRUE(ada.shows("Dlvl:1"));
  }
  start();
  EXPECT_TRUE(TerminalClient(player, {"play", server->address}).shows("Continue"));
}

TEST_F(Identities, AnInviteOutlastsACertificateAndFollowsAServerThatHasMoved) {
  start(with_certificate());
  TerminalClient ada(
      host, {"play", server->address, "--name", "Cy", "--world", "caves", "--role", "rogue"});
  ASSERT_TRUE(ada.shows("Dlvl:1"));
  ada.type("I");
  const std::string printed = invite(identity());
  EXPECT_TRUE(ada.shows(printed));

  start(with_certificate(), std::string(server->port));
  EXPECT_THAT(sign_in(printed), is_signed_in);
  start();
  EXPECT_THAT(sign_in(printed), HasSubstr("cannot reach"));
  EXPECT_THAT(sign_in(server->address), is_signed_in);
  EXPECT_THAT(sign_in(printed), is_signed_in);
}

TEST_F(Identities, OfTheKeysThatTheFirstReleaseMadeForEachAddressTheRightOneIsFound) {
  const std::string key = register_and_forget();
  file_by_address("192.0.2.1_9277", identity(), std::string(32, 'x'));
  file_by_address("192.0.2.2_9277", identity(), key);
  file_by_address("localhost_" + server->port, identity(), std::string(32, 'y'));
  const std::string replies =
      run({"pipe", server->address, "--name", "Ada"}, R"({"list_keys": {}})");
  EXPECT_THAT(replies, HasSubstr("key_list"));
  EXPECT_THAT(replies, Not(HasSubstr("refusal")));
}

TEST_F(Identities, APinAndInviteOfTheFirstReleaseMayNameTheHostsOwnCertificate) {
  const std::string key = register_and_forget();
  const std::string pem = transport::make_key_and_certificate();
  const std::string certificate = transport::fingerprint_of(transport::server_tls(pem, ""));
  start(with_certificate(pem));
  file_by_address("localhost_" + server->port, certificate, key);
  EXPECT_THAT(sign_in(invite(certificate)), is_signed_in);
  start(with_certificate(), std::string(server->port));
  EXPECT_THAT(sign_in(server->address), is_signed_in);
  EXPECT_THAT(sign_in(invite(certificate)), is_signed_in);
}

// The accounts stay, so a sign-in succeeds exactly if the old key is sent.
TEST_F(Identities, ANewIdentityGetsTheOldKeysOnlyIfThePlayerSaysSo) {
  EXPECT_THAT(sign_in(server->address), is_signed_in);
  write_private_file(identity_file, transport::make_key_and_certificate(), IfPresent::replace);
  start({}, std::string(server->port));
  EXPECT_THAT(sign_in(server->address), HasSubstr("has changed"));
  EXPECT_THAT(run({"trust", server->address}), HasSubstr("--same-server"));
  EXPECT_THAT(sign_in(server->address), HasSubstr("is taken"));
  run({"trust", server->address, "--same-server"});
  EXPECT_THAT(sign_in(server->address), is_signed_in);
}

}  // namespace
}  // namespace warren
