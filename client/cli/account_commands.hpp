// The commands that look after a name: `keys`, `password`, `code`, `recovery` and `login`. Each
// returns what to print, and throws if the server refuses.
#pragma once

#include <string>

#include "config/state_file.hpp"
#include "core/invite.hpp"

namespace warren::client {

struct AccountFlags {
  std::string name;
  std::string revoke;  // The id of a key.
  bool remove_password = false;
  std::string code;  // If this is empty, `login` asks for the password or recovery code.
  std::string label;
  bool is_bot = false;
};

[[nodiscard]] std::string run_keys(const Destination& destination, const AccountFlags& flags);
[[nodiscard]] std::string run_password(const Destination& destination, const AccountFlags& flags);
[[nodiscard]] std::string run_code(const Destination& destination, const AccountFlags& flags);
[[nodiscard]] std::string run_recovery(const Destination& destination, const AccountFlags& flags,
                                       ClientStateFile& state);
[[nodiscard]] std::string run_login(const Destination& destination, const AccountFlags& flags,
                                    ClientStateFile& state);

}  // namespace warren::client
