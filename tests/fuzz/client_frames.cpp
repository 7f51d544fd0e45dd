// Fuzzes the client. The input is bytes from a server, which go through the frame splitter to each
// screen and to the bot. A frame whose payload starts with a zero byte, as no message does, stands
// for keys that the player presses.
#include <memory>
#include <typeinfo>

#include <google/protobuf/text_format.h>

#include "bot/bot.hpp"
#include "core/errors.hpp"
#include "core/text.hpp"
#include "draw/layout.hpp"
#include "fuzz/harness/target.hpp"
#include "fuzz/harness/worlds.hpp"
#include "game/view/view_builder.hpp"
#include "screens/open_screen.hpp"
#include "session/view_copy.hpp"
#include "support/client/club_messages.hpp"
#include "support/made_recording.hpp"
#include "widgets/screen.hpp"
#include "wire/diff.hpp"
#include "wire/frames.hpp"

namespace warren::fuzz {
namespace {

constexpr std::size_t max_frames = 24;
constexpr std::size_t max_keys_per_frame = 32;

// What the bytes outside ASCII mean in a frame of keys. Any that is not listed is a direction key.
constexpr char second_passes = '\x80';
constexpr char toggle_connection = '\x81';
constexpr char wide_key = '\x82';
constexpr char accent_key = '\x83';
constexpr char joiner_key = '\x84';
constexpr char paste = '\x85';
constexpr char click_on_square = '\x86';
constexpr char click_on_row = '\x87';

client::Keystroke key_for(char byte) {
  if (byte == wide_key) return {"勇"};
  if (byte == accent_key) return {"\u0301"};
  if (byte == joiner_key) return {"\u200C"};
  if (byte == paste) return {.pasted = "a\x1b\n\xFF\u0301"};
  if (byte == click_on_square)
    return {.click = client::Click{
                client::Click::Button::right, {}, {draw::ClickTarget::Kind::square, 248}}};
  if (byte == click_on_row)
    return {.click = client::Click{.spot = {draw::ClickTarget::Kind::row, 1}}};
  if ((byte & 0x80) == 0) return {{byte}};
  return {.arrow = all_directions.at(byte & 7)};
}

void ensure_fit_to_show(const draw::Canvas& canvas) {
  for (int y = 0; y < canvas.size().rows; ++y) {
    for (int x = 0; x < canvas.size().columns; ++x) {
      const std::string& text = canvas.at({x, y}).text;
      if (text.size() == 1 && text[0] >= ' ' && text[0] <= '~') continue;
      ensure_plain(text);
      ensure(printable(text) == text && glyphs_of(text).size() <= 1, "a cell is not one glyph");
      if (text.empty()) {
        ensure(x > 0 && columns_of(canvas.at({x - 1, y}).text) == 2, "half a glyph is left over");
      } else if (columns_of(text) == 2) {
        ensure(x + 1 < canvas.size().columns && canvas.at({x + 1, y}).text.empty(),
               "a wide glyph has one cell");
      }
    }
  }
}

// Stands in for the client's main loop and its connection, without a terminal or a socket.
class Player : public client::ServerLink {
 public:
  explicit Player(const client::Navigation& first) { open(first); }

  [[nodiscard]] bool is_connected() const override { return is_connected_; }
  [[nodiscard]] const v1::Welcome& welcome() const override { return welcome_; }
  void send(const v1::ClientMessage& /*message*/) override {}
  void sign_in(const std::string& /*name*/) override {}

  void hear(const v1::ServerMessage& message) {
    if (!screen_) return;
    if (message.has_welcome()) welcome_ = message.welcome();
    try {
      message.has_welcome() ? screen_->on_connected() : screen_->receive(message);
    } catch (const std::runtime_error& error) {
      const bool is_refused = message.has_refusal() || message.welcome().is_for_members();
      if (!is_refused && typeid(error) != typeid(wire::WireError)) throw;
      // Advice on a refusal has lines of its own.
      std::string text = error.what();
      std::erase(text, '\n');
      ensure_plain(text);
      screen_.reset();
    }
    follow_screen();
  }

  void type(std::string_view keys) {
    for (const char byte : keys.substr(0, max_keys_per_frame)) {
      if (!screen_) return;
      if (byte == toggle_connection) {
        is_connected_ = !is_connected_;
      } else {
        byte == second_passes ? screen_->on_second() : screen_->press(key_for(byte));
      }
      follow_screen();
    }
  }

  void look(draw::Size size) const {
    if (!screen_) return;
    draw::Canvas canvas(size, draw::LineCharset::unicode);
    screen_->draw(canvas);
    screen_->on_frame();
    ensure_fit_to_show(canvas);
  }

 private:
  void open(const client::Navigation& next) {
    if (const auto* quit = std::get_if<client::Quit>(&next)) ensure_plain(quit->farewell);
    screen_ = client::open_screen(next, *this, profile_);
  }

  void follow_screen() {
    if (const std::optional<client::Navigation> next = screen_ ? screen_->next() : std::nullopt)
      open(*next);
  }

  bool is_connected_ = true;
  v1::Welcome welcome_;
  client::Profile profile_;
  std::unique_ptr<client::Screen> screen_;
};

// Splits the input into payloads, feeding it in pieces. Each piece's first byte sets its length.
Texts payloads_piece_by_piece(std::string_view input) {
  Texts payloads;
  wire::FrameSplitter splitter(wire::max_server_frame_bytes);
  try {
    while (!input.empty()) {
      const std::string_view piece = input.substr(0, 1 + (input.front() & 0x3F));
      input.remove_prefix(piece.size());
      splitter.feed(piece);
      while (auto payload = splitter.next()) payloads.push_back(std::move(*payload));
    }
  } catch (const wire::WireError& error) {
    ensure_plain(error.what());
  }
  return payloads;
}

void run(std::string_view input) {
  Texts payloads = payloads_piece_by_piece(input);
  ensure(payloads == payloads_of(input), "the frames depend on where the bytes are cut");
  payloads.resize(std::min(payloads.size(), max_frames));

  const client::PlayOptions options{"Ada", "w", "fighter"};
  std::array players{Player(client::ToPlay{options}), Player(client::ToWatch{}),
                     Player(client::ToLobby{{"Ada"}})};
  client::ViewCopy copy;
  bot::Bot bot;
  try {
    for (const std::string& payload : payloads) {
      const bool is_keys = payload.starts_with('\0');
      v1::ServerMessage message;
      if (!is_keys) wire::decode_payload(payload, message);
      for (Player& player : players) {
        is_keys ? player.type(payload.substr(1)) : player.hear(message);
        player.look(payload.size() % 4 == 0 ? draw::Size{104, 34} : draw::min_screen_size);
      }
      if (message.has_answer()) bot.on_refusal();
      if (!message.has_update()) continue;
      copy.apply(message.update());
      ensure(wire::patch({}, wire::diff({}, copy.view())) == copy.view(),
             "a view is not its own keyframe");
      static_cast<void>(bot.choose(copy.view()));
    }
  } catch (const wire::WireError& error) {
    ensure_plain(error.what());
  }
}

std::string server_frame(const std::string& text) {
  v1::ServerMessage message;
  ensure(google::protobuf::TextFormat::ParseFromString(text, &message), "a seed is misspelt");
  return *wire::encode_frame(message);
}

std::string typed(const std::string& keys) { return framed('\0' + keys); }

std::string seated_with(const View& view) {
  v1::ServerMessage message;
  message.mutable_update()->set_number(1);
  message.mutable_update()->set_keyframe(true);
  *message.mutable_update()->mutable_diff() = wire::diff({}, view);
  return server_frame(
             "playing { ticket: 't' next_command: 1 away_seconds: 900 charter { kind: PRIVATE "
             "players: ['A', 'Bo'] leader: 'A' } }") +
         *wire::encode_frame(message) +
         server_frame(
             "overview { levels { depth: 2 items { glyph: '!' description: 'a potion' } note { "
             "text: 'Hm.' } } discoveries { look: 'pink' } }") +
         server_frame("lore { entries { name: 'jackal' about: 'Weak.' } }") +
         server_frame("beacon { sender: 'Bo' depth: 1 square: 248 }") +
         server_frame("spectators { count: 2 names: 'Cy' own { muted: 'Di' } }") +
         server_frame("chat { sender: 'Bo' text: 'Hi.' }");
}

Texts seeds() {
  const std::string lobby =
      server_frame("welcome { roles: ['fighter', 'rogue'] role_descriptions: 'Strong.' }") +
      server_frame(
          "game_list { games { world: 'w' players { name: 'Bo' depth: 2 connected: true } } }");
  v1::ServerMessage footage;
  footage.mutable_footage()->mutable_request()->set_recording("r");
  footage.mutable_footage()->mutable_request()->set_up_to_update(8);
  *footage.mutable_footage()->add_segments() =
      recording::read_recording(made_recording(1, 8)).segments.at(0);
  Texts inputs{
      lobby + server_frame("signed_in {}") + lobby + typed("\x8C\x1bnpa"),
      lobby + typed("sl") +
          server_frame("score_list { table: PARTY entries { name: 'Bo' points: 7 } }"),
      lobby + typed("a\x82\x83\x85\n\x1bjI\x85\n\x1b\x1bvF"),
      lobby + server_frame("watching { player: 'Bo' }") + server_frame("refusal { text: 'Gone.' }"),
      lobby + server_frame("watching { player: 'Bo' recording: 'r' delay_seconds: 3 }") +
          server_frame(
              "update { number: 9 keyframe: true diff { status { name: 'Bo' turn: 9 } } }") +
          typed("hm") + *wire::encode_frame(footage) +
          server_frame("index { last: 9 milestones { text: 'fell' update: 2 } }") + typed("a l<s") +
          server_frame("summary { lines: 'Bo' }") + server_frame("left { text: 'Out.' }")};
  const std::string club = server_frame(std::string("welcome { ") + client::club_welcome + " }");
  const std::string cup = std::string("event { ") + client::running_cup + " } ";
  const std::string member =
      club + server_frame("signed_in {}") +
      server_frame(std::string("event_list { events { ") + client::running_cup + " } }") +
      server_frame("game_list {}");
  inputs.push_back(member + typed("p") + server_frame(client::adas_profile) + typed("\t") +
                   typed("\t") + typed("\t") + typed("\t") + typed("\t") + typed("\t\n"));
  inputs.push_back(member + typed("1") +
                   server_frame("event_page { " + cup + client::cup_standings + " }") +
                   typed("\t") + typed("\n") + typed("\x1b\t") + typed("\t") + typed("\t\x80"));
  inputs.push_back(club + server_frame("refusal { remedy: PASSWORD_OR_CODE }") + typed("p\x82\n"));
  inputs.push_back(
      club + server_frame("playing { ticket: 't' recording: 'r' charter { event: 'cup' } }") +
      server_frame("update { number: 1 keyframe: true diff { status { standing: DEAD } } }") +
      server_frame(client::adas_report) + typed(" ") + typed("a") + typed("\x1bn"));
  const Texts keys{
      "?",  "i",     "/",        "\x10",     ";\t",      "_>\n",  "d1",           "zc",      "rd",
      "qy", "w",     "W",        ",",        "Ca",       "E\x7F", "xal",          "#talk\n", "p\n",
      "A",  "-h",    "$",        "S",        "&aR",      "I",     "\017an\x85\n", "\x06p\n", "\\",
      "Oa", "f\t\n", "\x86\x87", "020s\x01", "\"\x85\n", "ia",    "VaBPp"};
  const std::string terrain =
      "squares { first: 247 count: 3 terrain: OBSTACLE in_sight: true ground: 1 hazard: 1 } "
      "ground_legend { entries { glyph: '8' name: 'a barrel' marks: 480 } } "
      "hazard_legend { entries { glyph: '*' name: 'a blow' marks: 5 } }";
  const std::string quest =
      "status { branch: 1 is_sealed: true quest { goal: 'Win.' challenges: 'Dark' } "
      "region { name: 'the Fens' colour: GREEN } boss { name: 'Bo' hp_percent: 40 phases: 2 } }";
  const Texts diffs{
      "messages { text: 'You hit it.' } status { hp: 3 condition: 'Hungry' conditions: 32769 }",
      "things { square: 248 glyph: 'd' name: 'jackal' menacing: true danger: 40 worst_round: 9 }",
      "things { square: 248 glyph: '~' marks: 196608 } things { square: 249 marks: 1130496 }",
      "status { standing: DEAD } ending { cause: 'Killed by a newt' heroes: 2 kind: KILLED }",
      "status { standing: WAITING room: SHOP bill: 9 }",
      "status { room: TEMPLE whole_strength: 0 }",
      terrain,
      quest};
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const scenario::Scenario& scenario = rich_scenarios()[i % rich_scenarios().size()];
    inputs.push_back(
        seated_with(game::view_of(scenario.world, scenario.creatures_by_letter.at('A'))) +
        server_frame("update { number: 2 diff { " + diffs[i % diffs.size()] +
                     " } flights { squares: [247, 248] } }") +
        typed(keys[i]) + server_frame("answer { command: 1 text: 'No.' }") + typed(" "));
  }
  return inputs;
}

// The keys, glyphs and names that the screens and the bot look for in a view.
Texts words() {
  return {"Elbereth", "arrow",     "corpse",  "cursed", "dagger", "empty",     "for_sale",
          "relic",    "short_bow", "unknown", "unpaid", "worm",   "worm tail", "~"};
}

}  // namespace

const Target target{run, seeds, words, &v1::ServerMessage::default_instance()};

}  // namespace warren::fuzz
