// Parses what sshd tells the gateway about a visitor: the command that they gave, and their key.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/invite.hpp"

namespace warren::client {

struct SshRequest {
  enum class Kind : std::uint8_t { play, watch, profile, events, login, code };

  Kind kind = Kind::play;
  std::string guest_code;  // In canonical form; empty if the visitor gave none.
  std::optional<Invite> invite;
  std::string fingerprint;  // Of the server that the invite or link was made on, if one was given.
  std::string event;        // The key given to `events`.
  std::string
      name;  // The player to watch or show, or the visitor's own name for `login` and `code`.
  std::string code;  // The code given to `login`.

  [[nodiscard]] bool only_reads() const {
    return kind == Kind::watch || kind == Kind::profile || kind == Kind::events;
  }
};

// Parses $SSH_ORIGINAL_COMMAND, which is never executed. For an unknown command it throws a
// UsageError that lists the valid ones.
[[nodiscard]] SshRequest parse_ssh_request(const std::string& command);

// Returns the type and bytes of the public key that the visitor logged in with, given the text of
// the file that sshd's ExposeAuthInfo writes.
[[nodiscard]] std::optional<std::string> public_key_in(const std::string& authentication);

// Makes a guest's resume code: 80 of the random bits, and a checksum of four letters.
[[nodiscard]] std::string make_guest_code(std::string_view random_bytes);

}  // namespace warren::client
