// What sshd tells a forced command about its visitor, and what they may ask of it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/invite.hpp"

namespace warren::client {

struct SshRequest {
  enum class Kind : std::uint8_t { play, watch, login, code };

  Kind kind = Kind::play;
  std::string guest_code;  // In its plain form, if they gave one.
  std::optional<Invite> invite;
  std::string name;  // To watch, or their own.
  std::string code;  // To log in with.
};

// From $SSH_ORIGINAL_COMMAND, which is never run. Anything else is a UsageError that lists these.
[[nodiscard]] SshRequest parse_ssh_request(const std::string& command);

// From the file that ExposeAuthInfo makes: the type and bytes of the key that let them in.
[[nodiscard]] std::optional<std::string> public_key_in(const std::string& authentication);

// 80 bits from some random bytes, and four letters by which a slip of the hand is caught.
[[nodiscard]] std::string make_guest_code(std::string_view random_bytes);

}  // namespace warren::client
