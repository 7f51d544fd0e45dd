// Fuzzes the server. The input is bytes from a client, which are cut into frames and handed to a
// real Session while an honest player is connected. Afterwards the server crashes, and all that it
// stored must open.
#include <google/protobuf/text_format.h>
#include <spdlog/spdlog.h>

#include "core/errors.hpp"
#include "fuzz/harness/target.hpp"
#include "support/server/test_server.hpp"

namespace warren::fuzz {
namespace {

constexpr std::size_t max_messages = 16;

void ensure_fit_to_send(const v1::ServerMessage& message) {
  ensure(message.goodbye().reason() != v1::Goodbye::WORLD_FAILED, "a client made a world fail");
  for (const std::string& text :
       {message.refusal().text(), message.goodbye().text(), message.answer().text(),
        message.chat().sender(), message.chat().text(), message.playing().world(),
        message.playing().note(), message.signed_in().name()}) {
    ensure_plain(text);
  }
  for (const v1::Overview::Level& level : message.overview().levels())
    ensure_plain(level.note().text());
  for (const std::string& name : message.spectators().own().barred()) ensure_plain(name);
  for (const std::string& line : message.summary().lines()) ensure_plain(line);
  for (const v1::KeyList::Key& key : message.key_list().keys()) ensure_plain(key.label());
}

void send_in_pieces(std::string_view bytes, service::TestServer& server,
                    service::FakeClient& client) {
  wire::FrameSplitter splitter(server.settings.frame_bytes);
  std::size_t messages = 0;
  for (std::size_t size = 1; !bytes.empty(); size = size * 7 % 61) {
    splitter.feed(bytes.substr(0, size));
    bytes.remove_prefix(std::min(size, bytes.size()));
    while (const auto payload = splitter.next()) {
      v1::ClientMessage message;
      wire::decode_payload(*payload, message);
      // Spoils any valid password, since hashing it with Argon2 would use up the fuzzer's time.
      if (message.set_password().password().size() >= 8)
        message.mutable_set_password()->mutable_password()->append("\n");
      client.say(message);
      server.settle();
      if (++messages == max_messages) return;
    }
  }
}

void run(std::string_view input) {
  spdlog::set_level(spdlog::level::off);
  service::TestServer server;
  const service::FakeClient& bo = server.player("Bo");
  const std::shared_ptr<service::FakeClient> client = server.dial();
  try {
    send_in_pieces(input, server, *client);
  } catch (const wire::WireError&) {
    client->hang_up();
    server.settle();
  }
  for (const v1::ServerMessage& message : client->heard) ensure_fit_to_send(message);
  for (const v1::ServerMessage& message : bo.heard) ensure_fit_to_send(message);
  server.crash();
  server.settle();
  ensure(server.store.database.query_number("SELECT count(*) FROM damaged") == 0,
         "what was stored does not open");
}

std::string frames_for(const Texts& requests) {
  std::string input;
  for (const std::string& request : requests) {
    v1::ClientMessage message;
    ensure(google::protobuf::TextFormat::ParseFromString(request, &message), "no such message");
    input += *wire::encode_frame(message);
  }
  return input;
}

Texts seeds() {
  const std::string hello = "hello { protocol_version: 1 }";
  const std::string key = "key: '" + std::string(wire::name_key_bytes, 'a') + "'";
  const std::string ada = "sign_in { name: 'Ada' " + key + " label: 'desk' }";
  spdlog::set_level(spdlog::level::off);
  const std::string game = "recording: '" + service::TestServer().player("Bo").recording + "'";
  return {
      frames_for({hello, "list_games {}", "watch { player: 'Bo' }", "ping {}", "leave {}"}),
      frames_for({hello, ada, "make_code {}", "list_keys {}", "revoke_key { id: 'x' }",
                  "set_password { password: 'x' }"}),
      frames_for({hello, "sign_in { name: 'Bo' " + key + " code: 'x' }", ada,
                  "play { world: 'w' ticket: 't' }"}),
      frames_for({hello, ada, "play { world: 'new' role: 'wizard' seed: '2' }",
                  "command { journey { run: E } }", "leave {}"}),
      frames_for({hello, ada, "play { world: 'w' }", "say { text: 'hi' }",
                  "command { number: 3 seen: 1 action { wait {} } }",
                  "command { number: 3 go_on {} }", "command { journey { follow: 'Bo' } }",
                  "command { stop {} }"}),
      frames_for({hello, ada, "play { kind: PRIVATE }", "govern { lock: true }",
                  "govern { remove: 'Bo' }", "note { depth: 1 text: 'hi' }", "beckon { square: 9 }",
                  "survey {}", "command { charge {} }",
                  "command { journey { repeat { action { search {} } times: 3 } } }",
                  "command { journey { trek { depth: 2 } } }",
                  "command { journey { trek { depth: 3 branch: 2 } } }", "command { abandon {} }"}),
      frames_for({hello, ada, "watch { " + game + " }", "say { text: 'hi' }",
                  "get_index { " + game + " }", "get_footage { " + game + " up_to_turn: 1 }",
                  "get_footage { " + game + " from_update: 1 and_more: true }",
                  "play { world: 'w' }",
                  "usher { wishes { delay_seconds: 9 chats: true barred: 'Cy' } }",
                  "command { abandon {} }", "get_summary { " + game + " }",
                  "list_scores { table: RECENT }"}),
      frames_for({hello, ada, "get_lore {}", "play { kind: DAILY }", "command { abandon {} }",
                  "list_scores { table: DAILY }", "play { world: 'w' invite: '0123456789ab' }"})};
}

Texts words() { return {"Ada", "Bo", "w", "rogue", std::string(wire::name_key_bytes, 'k')}; }

}  // namespace

const Target target{run, seeds, words, &v1::ClientMessage::default_instance()};

}  // namespace warren::fuzz
