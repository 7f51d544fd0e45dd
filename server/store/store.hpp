// Where accounts and worlds are kept. No call blocks: each reports back once, on any thread.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace warren {

struct Account {
  std::string id;    // The folded name.
  std::string name;  // As it was first spelt.
  std::string key_hash;
};

class Store {
 public:
  struct Claim {
    enum class Outcome : std::uint8_t { granted, taken, full };
    Outcome outcome = Outcome::granted;
    std::string name;
  };

  virtual ~Store() = default;

  // Registers the account if its id is free, and otherwise compares the keys.
  virtual void claim_name(Account account, std::function<void(Claim)> done) = 0;

  // Adds to a world's journal, and calls `stored` once the entries are safe.
  virtual void append(const std::string& world, std::vector<std::string> entries,
                      std::function<void()> stored) = 0;

  // Forgets a world that has ended.
  virtual void erase(const std::string& world) = 0;
};

}  // namespace warren
