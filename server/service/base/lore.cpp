#include "service/base/lore.hpp"

#include "warren/v1/wire.pb.h"

namespace warren::service {

wire::Frame lore_frame(const game::Content& content) {
  v1::ServerMessage message;
  const auto add = [&](v1::Thing::Kind kind, const game::Noun& name, const std::string& glyph,
                       const std::string& about) {
    v1::Lore::Entry& entry = *message.mutable_lore()->add_entries();
    entry.set_kind(kind);
    entry.set_name(name.one);
    entry.set_plural(name.many);
    entry.set_glyph(glyph);
    entry.set_about(about);
  };
  const auto add_all = [&](const auto& kinds) {
    for (const auto& [key, species] : kinds.species)
      add(v1::Thing::MONSTER, {species.name}, species.glyph, species.about);
    for (const auto& [key, trap] : kinds.traps) add(v1::Thing::TRAP, {trap.name}, "^", trap.about);
    for (const auto& [key, item] : kinds.items)
      add(v1::Thing::ITEM, item.name, content.families.at(item.family).glyph, item.about);
  };
  add_all(content);
  add_all(content.retired);
  return wire::encode_frame(message);
}

}  // namespace warren::service
