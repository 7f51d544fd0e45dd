// The state that prompts and pages work with: the view, the message history, the profile and the
// server. Prompts keep a reference to it, so they always see the current state.
#pragma once

#include <deque>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "draw/descriptions.hpp"
#include "session/server_link.hpp"
#include "session/view_copy.hpp"
#include "widgets/screen.hpp"

namespace warren::client {

inline constexpr const char* not_sent_notice = "That was not sent, since contact is lost.";

// A creature that has been aimed at. Views have no ids, so it is found again by its name and
// square.
struct Target {
  MapObjectKind kind = MapObjectKind::monster;
  std::string name;
  LevelId level;
  Point square;
};

class UiContext {
 public:
  struct Line {
    Message message;
    bool is_chat = false;
  };

  // `charter` is null for a watcher.
  UiContext(ServerLink& to_server, Profile& own_profile, TerminalRequests& to_terminal,
            const ViewCopy& copy, const v1::Charter* charter)
      : server(to_server),
        profile(own_profile),
        terminal_requests(to_terminal),
        copy_(copy),
        charter_(charter) {}

  // Call this after any update in the message has been applied to the ViewCopy.
  void receive(const v1::ServerMessage& message);

  [[nodiscard]] const View& view() const { return copy_.view(); }
  [[nodiscard]] Point here() const { return draw::viewpoint_of(view()); }
  [[nodiscard]] const KeyBindings& bindings() const { return profile.preferences.bindings; }
  [[nodiscard]] bool is_playing() const { return charter_ != nullptr; }
  [[nodiscard]] bool has_hero() const { return is_playing() && !is_finished(copy_.standing()); }
  // The plight of the player's own hero. It is none for a watcher.
  [[nodiscard]] Plight plight() const {
    return has_hero() ? view().status.teamwork.plight : Plight::none;
  }
  [[nodiscard]] bool can_act() const { return has_hero() && plight() == Plight::none; }
  [[nodiscard]] bool can_pick_talent() const {
    return has_hero() && !view().character.offers.empty();
  }
  [[nodiscard]] const v1::Charter& charter() const { return *charter_; }
  [[nodiscard]] const v1::Spectators& spectators() const { return spectators_; }
  // Adds the view's new log messages to the history. Call it after the view has changed.
  void append_new_messages();
  // Clears the history except for chat. Call it when the view jumps to another time or hero.
  void clear_messages();
  // Oldest first.
  [[nodiscard]] const std::deque<Line>& history() const { return history_; }

  // Like ServerLink::ask, for requests that are valid only inside a world. Returns false if the
  // request cannot be sent now.
  template <class Request>
  [[nodiscard]] bool ask_world(Request* (v1::ClientMessage::*part)(), Request request = {}) {
    const bool can_ask = is_in_world && server.is_connected();
    if (can_ask) server.ask(part, std::move(request));
    return can_ask;
  }

  // lore() and overview() are empty until they have been requested and the reply has arrived. The
  // lore is not requested again once it has arrived.
  void ask_for_lore();
  void ask_for_overview();
  [[nodiscard]] const v1::Lore& lore() const { return lore_; }
  [[nodiscard]] const v1::Overview& overview() const { return overview_; }

  // Returns false if the request cannot be sent now.
  [[nodiscard]] bool ask_to_inspect(const std::string& name);
  // The status, pack, abilities and character of the friend last asked about, once they have come.
  [[nodiscard]] const std::optional<View>& inspected() const { return inspected_; }

  // Returns the lore's description of a map object or an item; empty if it has none.
  [[nodiscard]] std::string about(const MapObject& thing) const;
  [[nodiscard]] std::string about(const ItemEntry& entry) const;

  ServerLink& server;
  Profile& profile;
  TerminalRequests& terminal_requests;
  // True while commands are unanswered, so the hero may not be where the view shows.
  bool has_pending_commands = false;
  bool is_in_world = false;        // True once this connection has joined a world.
  bool may_chat = false;           // Whether a watcher may chat. Unused for a player.
  std::optional<Target> last_foe;  // The foe that was last aimed at.
  std::set<char> offered;          // The letters that the player has offered and not withdrawn.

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
  std::string inspected_name_;
  std::optional<View> inspected_;
};

// Returns "Ada: hello", or "Bo (watching): hello". Names cannot contain spaces, so no player can
// forge the watcher's form.
[[nodiscard]] std::string chat_text(const v1::Chat& chat);

// Watchers, the dead and heroes in a plight can do little but look and talk.
[[nodiscard]] bool is_verb_allowed(const UiContext& ui, Verb verb);

}  // namespace warren::client
