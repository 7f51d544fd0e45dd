// Which servers are accepted, and which keys each may be sent. PeerCertificate values stand in for
// real handshakes.
#include <cstdlib>

#include <gmock/gmock.h>

#include "connection/keyring.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "support/temp_home.hpp"

namespace warren::client {
namespace {

using testing::ElementsAre;
using testing::Not;
using Keys = std::vector<std::string>;

std::string print(char digit) {
  std::string fingerprint(64, digit);
  return fingerprint;
}

transport::PeerCertificate server(char identity, char certificate, bool is_trusted = false) {
  return {print(certificate), is_trusted, print(identity)};
}
transport::PeerCertificate old_server(char certificate, bool is_trusted = false) {
  return {print(certificate), is_trusted};
}

class KnownServers : public testing::Test {
 protected:
  KnownServers() { setenv("XDG_STATE_HOME", home.path().c_str(), 1); }
  ~KnownServers() override { unsetenv("XDG_STATE_HOME"); }

  static Keys keys_sent(const std::string& host, const transport::PeerCertificate& peer,
                        const std::string& invite = "") {
    const Destination destination{.address = {host}, .fingerprint = short_fingerprint(invite)};
    return Keyring(destination, verify_server(destination, peer)).keys_for("Ada");
  }

  // Stores a pin and a key under a host name, as release 0.1.0 did. Returns the key.
  std::string file_by_address(const std::string& host, char pin) {
    const auto folder = home.path() / "warren/servers" / (host + "_9277");
    std::string key = random_key();
    write_private_file(folder / "pin", print(pin) + '\n', IfPresent::keep);
    write_private_file(folder / "keys" / to_hex("ada"), key, IfPresent::keep);
    return key;
  }

  TempHome home;
};

TEST_F(KnownServers, AKeyFollowsAnIdentityAndNotAnAddressOrCertificate) {
  const Keys keys = keys_sent("a.example", server('1', '1'));
  EXPECT_EQ(keys_sent("b.example", server('1', '1')), keys);
  EXPECT_EQ(keys_sent("a.example", server('1', '2')), keys);
  EXPECT_NE(keys_sent("c.example", server('3', '3')), keys);
}

TEST_F(KnownServers, ATrustedCertificateDoesNotStandInForAnIdentity) {
  keys_sent("a.example", server('1', '2', true));
  EXPECT_THROW(keys_sent("a.example", server('3', '4', true)), std::runtime_error);
  EXPECT_THROW(keys_sent("a.example", old_server('4', true)), std::runtime_error);
}

TEST_F(KnownServers, AnInviteReachesItsServerAtAPinnedAddressAndLeavesThePin) {
  const Keys keys = keys_sent("a.example", server('1', '1'));
  EXPECT_NE(keys_sent("a.example", server('2', '2'), print('2')), keys);
  EXPECT_THROW(keys_sent("a.example", server('2', '2')), std::runtime_error);
  EXPECT_EQ(keys_sent("a.example", server('1', '1')), keys);
}

TEST_F(KnownServers, AnOldKeyAndInviteOutlastTheCertificateThatTheyNamed) {
  const std::string key = file_by_address("a.example", '2');
  EXPECT_THAT(keys_sent("b.example", server('1', '2'), print('2')), ElementsAre(key));
  EXPECT_THAT(keys_sent("a.example", server('1', '3'), print('2')), ElementsAre(key));
  EXPECT_THAT(keys_sent("a.example", server('1', '3')), ElementsAre(key));
}

TEST_F(KnownServers, AnOldPinStillRefusesAnotherServer) {
  file_by_address("a.example", '1');
  EXPECT_THROW(keys_sent("a.example", server('2', '2')), std::runtime_error);
}

TEST_F(KnownServers, ATrustedCertificateInheritsOnlyTheOldKeysOfItsOwnName) {
  const std::string key = file_by_address("a.example", '1');
  file_by_address("b.example", '1');
  EXPECT_THAT(keys_sent("a.example", server('2', '3', true)), ElementsAre(key));
}

TEST_F(KnownServers, AnOldServerKeepsItsKeysThroughARenewalAndAnUpgrade) {
  const Keys keys = keys_sent("a.example", old_server('1', true));
  EXPECT_EQ(keys_sent("a.example", old_server('2', true)), keys);
  EXPECT_EQ(keys_sent("a.example", server('3', '2', true)), keys);
  EXPECT_EQ(keys_sent("b.example", server('3', '4')), keys);
}

TEST_F(KnownServers, ANameThatForwardedToAnOldServerCannotTakeItsKeys) {
  const Keys keys = keys_sent("a.example", old_server('1'));
  keys_sent("forwarder.example", old_server('1'));
  EXPECT_THROW(keys_sent("forwarder.example", old_server('2', true)), std::runtime_error);
  pin_server({"forwarder.example"}, old_server('2', true));
  EXPECT_THAT(keys_sent("forwarder.example", old_server('2', true)), Not(keys));
}

}  // namespace
}  // namespace warren::client
