// All that a player or watcher has before them. Prompts read it as it is by the time of each key.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "session/server_port.hpp"
#include "session/view_copy.hpp"
#include "widgets/screen.hpp"

namespace warren::client {

inline constexpr const char* not_sent_notice = "That was not sent, since contact is lost.";

class UiContext {
 public:
  struct Line {
    Message message;
    bool is_chat = false;
  };

  // A watcher has no charter.
  UiContext(ServerPort& to_server, Profile& own, TerminalRequests& to_terminal,
            const ViewCopy& copy, const v1::Charter* charter)
      : sender(to_server),
        profile(own),
        terminal_requests(to_terminal),
        copy_(copy),
        charter_(charter) {}

  // After the copy has had it.
  void receive(const v1::ServerMessage& message);

  [[nodiscard]] const View& view() const { return copy_.view(); }
  [[nodiscard]] Point here() const { return view().self().value_or(Point{}); }
  [[nodiscard]] const KeyBindings& bindings() const { return profile.preferences.bindings; }
  [[nodiscard]] bool is_playing() const { return charter_ != nullptr; }
  [[nodiscard]] bool can_act() const { return is_playing() && !is_finished(copy_.standing()); }
  [[nodiscard]] const v1::Charter& charter() const { return *charter_; }
  [[nodiscard]] const v1::Spectators& spectators() const { return spectators_; }
  // After the view has changed.
  void append_new_messages();
  // For when the view jumps to another time or hero. Chat stays.
  void clear_messages();
  // Oldest first.
  [[nodiscard]] const std::deque<Line>& history() const { return history_; }

  // As Sender::ask, for what only a world can be asked. False if it cannot be sent now.
  template <class Request>
  [[nodiscard]] bool ask_world(Request* (v1::ClientMessage::*part)(), Request request = {}) {
    const bool can_ask = is_in_world && sender.is_connected();
    if (can_ask) sender.ask(part, std::move(request));
    return can_ask;
  }

  // Each is empty until it has been asked for and has come. The lore is asked for only once.
  void ask_for_lore();
  void ask_for_overview();
  [[nodiscard]] const v1::Lore& lore() const { return lore_; }
  [[nodiscard]] const v1::Overview& overview() const { return overview_; }

  // What the lore says of it, if anything.
  [[nodiscard]] std::string about(const MapObject& thing) const;
  [[nodiscard]] std::string about(const ItemEntry& entry) const;

  ServerPort& sender;
  Profile& profile;
  TerminalRequests& terminal_requests;
  // Commands are on their way, so the hero may not be where the view has them.
  bool has_pending_commands = false;
  bool is_in_world = false;  // On this connection.
  bool may_chat = false;     // Of a watcher.

 private:
  void add_line(Line line);
  [[nodiscard]] std::string about_item(std::string description, const std::string& glyph) const;

  const ViewCopy& copy_;
  const v1::Charter* charter_;
  std::deque<Line> history_;
  std::vector<Message> last_log_;
  bool awaits_overview_ = false;
  v1::Lore lore_;
  v1::Spectators spectators_;
  v1::Overview overview_;
};

// "Ada: hello", or "Bo (watching): hello". No name has a space, so none can pass for another.
[[nodiscard]] std::string chat_text(const v1::Chat& chat);

// Watchers and the dead can only look and talk.
[[nodiscard]] bool is_verb_allowed(const UiContext& ui, Verb verb);

}  // namespace warren::client
