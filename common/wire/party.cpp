#include "wire/party.hpp"

#include "wire/bounded_reading.hpp"

namespace warren::wire {
namespace {

std::vector<ItemOffer> read_offers(const v1::Party::Companion& companion) {
  constexpr std::size_t max_offers = 27;
  std::vector<ItemOffer> offers;
  for (const v1::Party::ItemOffer& offer : companion.offers()) {
    if (offers.size() < max_offers && offer.letter().size() == 1)
      offers.push_back({offer.letter().front(), truncated(offer.description())});
  }
  return offers;
}

std::vector<HeroResult> read_results(const v1::Ending& ending) {
  std::vector<HeroResult> results;
  for (const v1::Ending::Result& result : ending.party()) {
    if (results.size() == max_hero_results) break;
    results.push_back({truncated(result.name()), truncated(result.role()), result.level(),
                       truncated(result.cause()), result.score()});
    std::vector<std::string>& moments = results.back().moments;
    for (const std::string& moment : result.moments()) {
      if (moments.size() < max_moments) moments.push_back(truncated(moment));
    }
  }
  return results;
}

}  // namespace

void write_teamwork(const Teamwork& teamwork, v1::Teamwork& out) {
  out.set_plight(static_cast<v1::Plight>(teamwork.plight));
  out.set_turns_left(teamwork.turns_left);
  out.set_may_crawl(teamwork.may_crawl);
  out.set_rescues(teamwork.rescues);
  out.set_sees_through(teamwork.sees_through);
  out.set_shared_foe(teamwork.shared_foe);
  out.set_can_raise(teamwork.can_raise);
  out.set_toll_percent(teamwork.toll_percent);
}

Teamwork read_teamwork(const v1::Teamwork& teamwork) {
  return {.plight = known_enum<Plight>(teamwork.plight(), v1::Plight_MAX),
          .turns_left = teamwork.turns_left(),
          .may_crawl = teamwork.may_crawl(),
          .rescues = teamwork.rescues(),
          .sees_through = truncated(teamwork.sees_through()),
          .shared_foe = truncated(teamwork.shared_foe()),
          .can_raise = truncated(teamwork.can_raise()),
          .toll_percent = teamwork.toll_percent()};
}

void write_party(const std::vector<Companion>& party, v1::Party& out) {
  for (const Companion& companion : party) {
    v1::Party::Companion& added = *out.add_companions();
    added.set_name(companion.name);
    added.set_depth(companion.depth);
    added.set_branch(companion.branch);
    added.set_hp(companion.hp);
    added.set_max_hp(companion.max_hp);
    added.set_stepped_out(companion.stepped_out);
    added.set_holds_you_up(companion.holds_you_up);
    added.set_waits_for_you(companion.waits_for_you);
    added.set_role(companion.role);
    added.set_condition(companion.condition);
    added.set_conditions(companion.conditions.bits());
    added.set_plight(static_cast<v1::Plight>(companion.plight));
    added.set_turns_left(companion.turns_left);
    added.set_raises_left(companion.raises_left);
    added.set_bonus(companion.bonus);
    added.set_icon(companion.icon);
    for (const ItemOffer& offer : companion.offers) {
      v1::Party::ItemOffer& written = *added.add_offers();
      written.set_letter(&offer.letter, 1);
      written.set_description(offer.description);
    }
  }
}

std::vector<Companion> read_party(const v1::Party& party) {
  std::vector<Companion> companions;
  for (const v1::Party::Companion& companion : party.companions()) {
    if (companions.size() == max_companions) break;
    companions.push_back({.name = truncated(companion.name()),
                          .depth = companion.depth(),
                          .hp = companion.hp(),
                          .max_hp = companion.max_hp(),
                          .stepped_out = companion.stepped_out(),
                          .holds_you_up = companion.holds_you_up(),
                          .waits_for_you = companion.waits_for_you(),
                          .role = truncated(companion.role()),
                          .condition = truncated(companion.condition()),
                          .conditions = EnumSet<Condition>::from_bits(companion.conditions()),
                          .branch = companion.branch(),
                          .plight = known_enum<Plight>(companion.plight(), v1::Plight_MAX),
                          .turns_left = companion.turns_left(),
                          .raises_left = companion.raises_left(),
                          .bonus = truncated(companion.bonus()),
                          .offers = read_offers(companion),
                          .icon = truncated(companion.icon())});
  }
  return companions;
}

void write_ending(const Ending& ending, v1::Ending& out) {
  out.set_cause(ending.cause);
  out.set_score(ending.score);
  out.set_heroes(ending.heroes);
  out.set_fallen(ending.fallen);
  out.set_is_last(ending.is_last);
  out.set_kind(static_cast<v1::Ending::Kind>(ending.kind));
  for (const HeroResult& result : ending.party) {
    v1::Ending::Result& added = *out.add_party();
    added.set_name(result.name);
    added.set_role(result.role);
    added.set_level(result.level);
    added.set_cause(result.cause);
    added.set_score(result.score);
    added.mutable_moments()->Assign(result.moments.begin(), result.moments.end());
  }
}

Ending read_ending(const v1::Ending& ending) {
  return {.cause = truncated(ending.cause()),
          .score = ending.score(),
          .heroes = ending.heroes(),
          .fallen = ending.fallen(),
          .is_last = ending.is_last(),
          .kind = known_enum<EndingKind>(ending.kind(), v1::Ending::Kind_MAX),
          .party = read_results(ending)};
}

}  // namespace warren::wire
