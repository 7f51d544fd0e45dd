// What a user may ask of an ssh gateway.
#include <gmock/gmock.h>

#include "core/errors.hpp"
#include "gateway/ssh_request.hpp"

namespace warren::client {
namespace {

const std::string invite = "example.org/caves/0123456789abcdefghjkmnpq";

TEST(SshRequests, AreAFewWordsOrAnInvite) {
  EXPECT_EQ(parse_ssh_request(" ").kind, SshRequest::Kind::play);
  EXPECT_EQ(parse_ssh_request("Watch Ada").name, "Ada");
  EXPECT_EQ(parse_ssh_request("profile").kind, SshRequest::Kind::profile);
  EXPECT_EQ(parse_ssh_request("Profile Ada").name, "Ada");
  EXPECT_EQ(parse_ssh_request("events weekly-2027-01-04").event, "weekly-2027-01-04");
  EXPECT_EQ(parse_ssh_request("login Ada abcd efgh").code, "abcd efgh");
  EXPECT_EQ(parse_ssh_request(invite).invite->world, "caves");
  EXPECT_EQ(parse_ssh_request("warren play " + invite).invite->world, "caves");
  EXPECT_EQ(parse_invite("ssh -t -p 2222 guest@example.org " + invite).destination.address.host,
            "example.org");
}

TEST(SshRequests, MayBeALinkToAWorldOrAName) {
  const SshRequest join =
      parse_ssh_request("join me: http://example.org/#/jo in/" + invite + " now");
  EXPECT_EQ(join.invite->world, "caves");
  EXPECT_EQ(join.fingerprint, "0123456789abcdefghjkmnpq");
  const SshRequest login =
      parse_ssh_request("login http://example.org/#/name/Ada/AB-CD/host/0123456789abcdefghjkmnpq");
  EXPECT_EQ(login.kind, SshRequest::Kind::login);
  EXPECT_THAT(std::tie(login.name, login.code, login.fingerprint),
              testing::FieldsAre("Ada", "AB-CD", join.fingerprint));
}

TEST(SshRequests, AreNeverCommands) {
  for (const char* command :
       {"sh", "cat /etc/passwd", "/usr/lib/openssh/sftp-server", "scp -t .", "watch a;b",
        "watch a b", "profile a;b", "events a b", "login Ada", "code", "resume", "--help"})
    EXPECT_THROW(static_cast<void>(parse_ssh_request(command)), UsageError) << command;
}

TEST(GuestCodes, AreReadHoweverTheyAreSpeltUnlessALetterIsWrong) {
  const std::string code = make_guest_code(std::string(32, 'x'));
  std::string shouted = code;
  std::erase(shouted, '-');
  for (char& letter : shouted) letter = static_cast<char>(std::toupper(letter));
  EXPECT_EQ(parse_ssh_request("resume " + shouted + " watch").guest_code, code);
  for (std::size_t at = 0; at < code.size(); ++at) {
    std::string wrong = code;
    wrong[at] = wrong[at] == '0' ? '1' : '0';
    EXPECT_THROW(static_cast<void>(parse_ssh_request("resume " + wrong)), UsageError) << wrong;
  }
}

// Guests have their codes written down, so the form of a code must never change.
TEST(GuestCodes, AreMadeAsTheFirstReleaseMadeThem) {
  EXPECT_EQ(make_guest_code(std::string(32, 'x')), "f1w7-gy3r-f1w7-gy3r-94dy");
}

TEST(SshKeys, AreTakenOnlyFromTheLineThatLetThemIn) {
  EXPECT_EQ(public_key_in("password\npublickey ssh-ed25519 AAAA\n"), "ssh-ed25519 AAAA");
  EXPECT_EQ(public_key_in("none\n"), std::nullopt);
}

}  // namespace
}  // namespace warren::client
