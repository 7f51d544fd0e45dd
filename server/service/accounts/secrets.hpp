// Keys, codes and passwords, and the hashes of them that are stored. No hash works in place of its
// secret.
#pragma once

#include <optional>
#include <string>

#include "game/random/rng.hpp"
#include "store/store.hpp"

namespace warren::service {

[[nodiscard]] std::string hash_key(const std::string& key);
// What a player calls a key by.
[[nodiscard]] std::string key_id(const std::string& key_hash);

// "7K3M-9QXA-2B4D": 60 of the random bits, in letters that are not mistaken for each other.
[[nodiscard]] std::string make_login_code(const game::RandomKey& random);
// Its letter case, spaces and dashes do not matter, and O, I and L are read as digits.
[[nodiscard]] std::string hash_code(const std::string& code);

// In a time that does not depend on where they differ.
[[nodiscard]] bool is_same_hash(const std::string& one, const std::string& other);
[[nodiscard]] bool has_key(const store::Account& account, const std::string& key_hash);

// Why this cannot be a password, if it cannot.
[[nodiscard]] std::optional<std::string> password_problem(const std::string& password);
// Argon2id, so these two are slow on purpose. Hashing gives nothing if there is too little memory.
[[nodiscard]] std::optional<std::string> hash_password(const std::string& password);
[[nodiscard]] bool verify_password(const std::string& password, const std::string& hash);

}  // namespace warren::service
