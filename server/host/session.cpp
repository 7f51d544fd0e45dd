#include "host/session.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "host/lobby.hpp"
#include "host/replies.hpp"

namespace warren {
namespace {

constexpr std::size_t max_seed_bytes = 100;
// Far beyond any game, and far below where counting on from it would wrap round.
constexpr std::uint64_t max_command_number = std::uint64_t{1} << 53;

std::vector<std::string> roles_of(const Content& content) {
  std::vector<std::string> roles;
  roles.reserve(content.roles.size());
  for (const auto& [key, role] : content.roles) roles.push_back(key);
  return roles;
}

Frame welcome(const Host& host) {
  v1::ServerMessage message;
  v1::Welcome& welcome = *message.mutable_welcome();
  welcome.set_protocol_version(protocol_version);
  welcome.set_server_version(WARREN_VERSION);
  welcome.set_heartbeat_ms(
      static_cast<std::uint32_t>(std::chrono::milliseconds(host.settings.heartbeat).count()));
  for (const auto& [key, role] : host.content.roles) {
    welcome.add_roles(key);
    welcome.add_role_descriptions(role.about);
  }
  return encode_frame(message);
}

// A key is 256 random bits, so a fast hash is enough to make the stored form useless.
std::string hash_key(const std::string& key) {
  const Key hash = derive_key("name key", key);
  return {hash.begin(), hash.end()};
}

}  // namespace

void Session::receive(const v1::ClientMessage& message, const Receipt& receipt) {
  if (!greeted_) return greet(message);
  const Caller caller{outbox_, receipt};
  v1::ServerMessage reply;
  switch (message.kind_case()) {
    case v1::ClientMessage::kCommand:
      if (!world_) return refuse(v1::Refusal::NOT_PLAYING, "You are not playing a hero.");
      if (message.command().number() > max_command_number) {
        return refuse(v1::Refusal::BAD_REQUEST, "A command's number is 2^53 at most.");
      }
      return world_->command(caller, message.command());
    case v1::ClientMessage::kPing: reply.mutable_pong(); return outbox_->send(encode_frame(reply));
    case v1::ClientMessage::kSignIn: return sign_in(message.sign_in(), receipt);
    case v1::ClientMessage::kListGames: return lobby_.list_games(caller);
    case v1::ClientMessage::kPlay: return play(message.play(), receipt);
    case v1::ClientMessage::kWatch:
      return leave_then(Absence::chosen, [this, caller, player = message.watch().player()] {
        lobby_.watch(caller, player, [this](auto world) { world_ = std::move(world); });
      });
    case v1::ClientMessage::kLeave:
      reply.mutable_left();
      return leave_then(Absence::chosen,
                        [caller, left = encode_frame(reply)] { caller.outbox->send(left); });
    case v1::ClientMessage::kHello:
      return refuse(v1::Refusal::BAD_REQUEST, "Hello has been said already.");
    case v1::ClientMessage::KIND_NOT_SET: break;
  }
  refuse(v1::Refusal::BAD_REQUEST, "This server does not know that request.");
}

void Session::close() {
  leave_then(Absence::lost_contact, [] {});
}

void Session::greet(const v1::ClientMessage& message) {
  const std::uint32_t version = message.hello().protocol_version();
  if (!message.has_hello()) {
    outbox_->send(goodbye(v1::Goodbye::BAD_FRAME, "The first message must be a hello."));
    outbox_->close("its first message was no hello");
  } else if (version != protocol_version) {
    const std::string text = fmt::format(
        "The client speaks protocol version {}, and the server version {}. Update the {}.", version,
        protocol_version, version < protocol_version ? "client" : "server");
    outbox_->send(goodbye(v1::Goodbye::WRONG_VERSION, text));
    outbox_->close(text);
  } else {
    greeted_ = true;
    outbox_->send(welcome(lobby_.host()));
  }
}

void Session::sign_in(const v1::SignIn& request, const Receipt& receipt) {
  if (const auto problem = name_problem(request.name())) {
    return refuse(v1::Refusal::BAD_NAME, *problem);
  }
  if (request.key().size() != name_key_bytes) {
    return refuse(v1::Refusal::BAD_REQUEST, fmt::format("A key is {} bytes.", name_key_bytes));
  }
  const Account account{folded(request.name()), request.name(), hash_key(request.key())};
  lobby_.host().store.claim_name(account, [this, account, receipt](const Store::Claim& claim) {
    if (claim.outcome == Store::Claim::Outcome::full) {
      return refuse(v1::Refusal::FULL, "This server has no room for another name.");
    }
    if (claim.outcome == Store::Claim::Outcome::taken) {
      return refuse(
          v1::Refusal::NAME_TAKEN,
          fmt::format("The name {} belongs to somebody else here. Choose another.", account.name));
    }
    account_ = {.id = account.id, .name = claim.name};
    v1::ServerMessage reply;
    reply.mutable_signed_in()->set_name(claim.name);
    outbox_->send(encode_frame(reply));
  });
}

void Session::play(v1::Play request, const Receipt& receipt) {
  if (!account_) return refuse(v1::Refusal::NOT_SIGNED_IN, "Sign in before you play.");
  if (const auto problem = name_problem(request.world())) {
    return refuse(v1::Refusal::BAD_NAME, "That cannot name a world. " + *problem);
  }
  if (request.seed().size() > max_seed_bytes) {
    return refuse(v1::Refusal::BAD_REQUEST,
                  fmt::format("A seed is {} bytes at most.", max_seed_bytes));
  }
  const Content& content = lobby_.host().content;
  request.set_role(request.role().empty() ? content.roles.begin()->first : folded(request.role()));
  if (!content.roles.contains(request.role())) {
    return refuse(v1::Refusal::BAD_REQUEST,
                  fmt::format("There is no role \"{}\". This server has: {}.", request.role(),
                              fmt::join(roles_of(content), ", ")));
  }
  leave_then(Absence::chosen, [this, full = PlayRequest{{outbox_, receipt}, *account_, request}] {
    lobby_.play(full, [this](auto world) { world_ = std::move(world); });
  });
}

// What comes next waits until the old world has sent its last, or the two streams could mix.
void Session::leave_then(Absence why, Task next) {
  const Receipt left = make_receipt(std::move(next));
  if (const auto world = std::exchange(world_, nullptr)) world->leave({outbox_, left}, why);
}

void Session::refuse(v1::Refusal::Reason reason, const std::string& text) {
  outbox_->send(refusal(reason, text));
}

}  // namespace warren
