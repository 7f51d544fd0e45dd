#include "gateway/ssh_request.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>
#include <vector>

#include <fmt/ranges.h>

#include "connection/checked_code.hpp"
#include "core/errors.hpp"
#include "core/page_links.hpp"
#include "core/text.hpp"

namespace warren::client {
namespace {

constexpr std::size_t secret_letters = 16;

constexpr const char* usage_text =
    R"(this is a game, and runs no commands. After `ssh -t` and the host, you can put:
  nothing           to play or watch
  INVITE            to join a friend, by their invite or its link
  watch [PLAYER]    to watch
  profile [PLAYER]  to print your profile, or another's
  events [KEY]      to list the events, or print one's boards
  login NAME CODE   to claim a name, by a recovery code, or one from `warren code` or the host
  login LINK        to claim a name, by the link that a browser shows
  code NAME         to get such a code and link, for another device
A guest who has been here before starts with: resume CODE)";

std::vector<std::string> words_of(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

std::string read_guest_code(const std::string& typed) {
  if (auto code = read_checked_code(typed, secret_letters)) return std::move(*code);
  throw UsageError("that code has a mistake in it. It is five groups of four letters and digits.");
}

bool is_name(const std::string& word) { return !name_problem(word); }

// Only a link is picked out of a sentence, or any command with a path would seem a broken invite.
bool is_bare_invite(const std::vector<std::string>& words) {
  return looks_like_invite(words.back()) && !words.back().starts_with('/') &&
         (words.size() == 1 || fold_name(words.front()) == "warren");
}

}  // namespace

SshRequest parse_ssh_request(const std::string& command) {
  std::vector<std::string> words = words_of(command);
  SshRequest request;
  if (words.size() >= 2 && fold_name(words[0]) == "resume") {
    request.guest_code = read_guest_code(words[1]);
    words.erase(words.begin(), words.begin() + 2);
  }
  if (words.empty()) return request;

  const std::string verb = fold_name(words[0]);
  const bool has_name = words.size() >= 2 && is_name(words[1]);
  const bool has_at_most_a_name = words.size() == (has_name ? 2U : 1U);
  if (has_name) request.name = words[1];
  if (has_name_link(command)) {
    NameTransfer transfer = parse_name_link(command);
    request.kind = SshRequest::Kind::login;
    request.fingerprint = std::move(transfer.destination.fingerprint);
    request.name = std::move(transfer.name);
    request.code = std::move(transfer.code);
  } else if (verb == "watch" && has_at_most_a_name) {
    request.kind = SshRequest::Kind::watch;
  } else if (verb == "profile" && has_at_most_a_name) {
    request.kind = SshRequest::Kind::profile;
  } else if (verb == "events" && words.size() <= 2) {
    request.kind = SshRequest::Kind::events;
    request.event = words.size() == 2 ? printable(words[1]) : "";
  } else if (verb == "code" && has_name && words.size() == 2) {
    request.kind = SshRequest::Kind::code;
  } else if (verb == "login" && has_name && words.size() > 2) {
    request.kind = SshRequest::Kind::login;
    request.code = printable(fmt::format("{}", fmt::join(words.begin() + 2, words.end(), " ")));
  } else if (has_invite_link(command) || is_bare_invite(words)) {
    request.name.clear();
    request.invite = parse_invite(has_invite_link(command) ? command : words.back());
    request.fingerprint = request.invite->destination.fingerprint;
  } else {
    throw UsageError(usage_text);
  }
  return request;
}

std::optional<std::string> public_key_in(const std::string& authentication) {
  std::istringstream lines(authentication);
  for (std::string line; std::getline(lines, line);) {
    const std::vector<std::string> words = words_of(line);
    if (words.size() >= 3 && words[0] == "publickey") return words[1] + ' ' + words[2];
  }
  return std::nullopt;
}

std::string make_guest_code(std::string_view random_bytes) {
  return make_checked_code(random_bytes, secret_letters);
}

}  // namespace warren::client
