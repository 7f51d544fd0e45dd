#include "wire/diff.hpp"

#include <google/protobuf/text_format.h>

#include "support/drawn_view.hpp"
#include "support/properties.hpp"
#include "support/proto_text.hpp"
#include "wire/frames.hpp"

namespace warren::wire {
namespace {

template <class Enum>
Enum any_up_to(int last) {
  return static_cast<Enum>(any(0, last));
}

// The set may hold a value that only a newer server knows.
template <class Enum>
EnumSet<Enum> any_set() {
  EnumSet<Enum> set;
  for (int i = any(0, 2); i > 0; --i) set.insert(any_up_to<Enum>(31));
  return set;
}

std::string any_text() { return *rc::gen::element<std::string>("", "a", "Zoë", "勇者"); }
bool any_flag() { return any(0, 1) == 1; }
Point any_square() { return point_at(any_flag() ? any(0, 9) : any(map_area - 9, map_area - 1)); }

Plight any_plight() { return any_up_to<Plight>(v1::Plight_MAX); }

Companion any_companion() {
  return {any_text(), any(0, 2),
          any(0, 2),  any(0, 2),
          any_flag(), any_flag(),
          any_flag(), any_text(),
          any_text(), any_set<Condition>(),
          any(0, 1),  any_plight(),
          any(0, 2),  any(0, 2),
          any_text(), std::vector(any(0, 2), ItemOffer{any_flag() ? 'a' : '$', any_text()})};
}

Ending any_ending() {
  const HeroResult result{any_text(), any_text(), any(0, 2),
                          any_text(), any(0, 2),  std::vector(any(0, 4), any_text())};
  return {any_text(),
          any(0, 2),
          any(0, 2),
          any(0, 2),
          any_flag(),
          any_up_to<EndingKind>(v1::Ending::Kind_MAX),
          std::vector(any(0, 2), result)};
}

void change_status(Status& status) {
  for (int* number :
       {&status.depth, &status.turn, &status.hp, &status.max_hp, &status.armour_class,
        &status.level, &status.experience, &status.gold, &status.burden, &status.capacity,
        &status.virtue, &status.bill, &status.whole_strength, &status.branch}) {
    if (any_flag()) *number = any(-2, 2);
  }
  for (std::string* text :
       {&status.name, &status.world, &status.strength, &status.condition, &status.role,
        &status.engraving, &status.alignment, &status.place, &status.altar_god}) {
    if (any_flag()) *text = any_text();
  }
  if (any_flag())
    status.payment = {any_up_to<Payee>(v1::Payment::Payee_MAX), any(0, 1), any(0, 1), any_text()};
  status.pets_staying.resize(any(0, 2), any_text());
  if (any_flag()) status.conditions = any_set<Condition>();
  if (any_flag()) status.room = any_up_to<SpecialRoom>(v1::Status::Room_MAX);
  status.may_pray = any_flag();
  status.is_sealed = any_flag();
  if (any_flag())
    status.quest = {any_text(), any_text(), any(0, 2), std::vector(any(0, 2), any_text())};
  if (any_flag()) status.region = {any_text(), any_text(), any_up_to<Colour>(v1::Colour_MAX)};
  if (any_flag()) status.boss = {any_text(), any(0, 1), any(0, 1), any(0, 1)};
  if (any_flag()) status.teamwork = {};
  if (any_flag())
    status.teamwork = {any_plight(), any(0, 2),  any_flag(), any(0, 2),
                       any_text(),   any_text(), any_text(), any(0, 2)};
  status.standing = any_up_to<Standing>(v1::Status::Standing_MAX);
}

std::uint8_t any_legend_number() { return static_cast<std::uint8_t>(any_flag() ? any(0, 1) : 255); }

void change_legend(Legend& legend) {
  legend.resize(any(0, 2), {any_text(), any_up_to<Colour>(v1::Colour_MAX), any_text(), any_text(),
                            any_set<LegendMark>()});
}

Targeting any_targeting() {
  return {any_up_to<AreaShape>(v1::Targeting::Shape_MAX), any(0, 1), any_flag(), any(0, 1),
          any_up_to<HitRoll>(v1::Targeting::Roll_MAX),    any(-1, 1)};
}

void change_character(View& view) {
  view.abilities.resize(any(0, 3));
  for (AbilityEntry& ability : view.abilities) {
    if (any_flag()) {
      ability = {any_text(),         any_text(),
                 any_text(),         any_up_to<AimAt>(v1::AbilityEntry::Aim_MAX),
                 any_targeting(),    any(0, 1),
                 any_flag(),         any(0, 1),
                 any(0, 1),          any(0, 1),
                 any_set<Purpose>(), any_set<Impact>(),
                 any_flag()};
    }
    if (any_flag()) ability.turns_left = any(0, 2);
    if (any_flag()) ability.unavailable = any_text();
  }
  const auto any_talents = [] {
    return std::vector(any(0, 2), TalentEntry{any_text(), any_text(), any_text(), any(0, 2)});
  };
  if (any_flag())
    view.character = {any_text(), any_talents(), any_talents(), any(0, 1), any(0, 1), any(0, 1)};
}

void change_items(ItemList& items) {
  for (int i = any(0, 3); i > 0; --i) {
    items.erase(static_cast<char>(any('a', 'd')));
    items[static_cast<char>(any('a', 'd'))] = {any_text(),
                                               any_text(),
                                               any_up_to<Family>(v1::ItemEntry::Family_MAX),
                                               any_up_to<Slot>(v1::ItemEntry::Slot_MAX),
                                               any_up_to<UseArgument>(v1::ItemEntry::Needs_MAX),
                                               any(0, 2),
                                               any(0, 2),
                                               any(-2, 2),
                                               any_flag(),
                                               std::vector(any(0, 2), any_text()),
                                               any(0, 2),
                                               any_targeting(),
                                               {any(0, 1), any(0, 1)},
                                               any_text(),
                                               any_targeting(),
                                               any_set<Impact>(),
                                               any_text(),
                                               any_text(),
                                               any(0, 1)};
  }
}

// Changes a view at random. Values come from small sets, so that the old and new views often agree
// in part.
View changed(View view) {
  for (int i = any(0, 20); i > 0; --i) {
    view.map[any_square()] = {any_up_to<Terrain>(v1::Terrain_MAX), any_flag(), any_legend_number(),
                              any_legend_number()};
  }
  for (int i = any(0, 3); i > 0; --i) view.map[any_square()].ground = any_legend_number();
  for (int i = any(0, 3); i > 0; --i) view.map[any_square()].hazard = any_legend_number();
  change_legend(view.ground_legend);
  change_legend(view.hazard_legend);
  for (int i = any(0, 5); i > 0; --i) {
    view.things.erase(any_square());
    view.things[any_square()] = {
        any_up_to<MapObjectKind>(v1::Thing::Kind_MAX),
        any_text(),
        any_up_to<Colour>(v1::Colour_MAX),
        any_text(),
        any_text(),
        any_flag(),
        any_flag(),
        any(0, 2),
        any(0, 2),
        any_flag(),
        any_flag(),
        any(0, 2),
        any(0, 2),
        any_set<Mark>(),
        {any(-1, 1), any(-1, 1), any(0, 1)},
        std::vector(any(0, 2), Opening{any_text(), any_up_to<Impact>(v1::Impact_MAX), any(0, 1)}),
        any_set<Impact>()};
  }
  for (int i = any(0, 5); i > 0; --i) view.map[any_square()].in_sight = any_flag();
  for (int i = any(0, 9); i > 0; --i) {
    const Point from = any_square();
    const Point to = from + all_directions.at(any(0, 7));
    if (!view.things.contains(from) || !on_map(to)) continue;
    const bool is_empty = !view.things.contains(to);
    std::swap(view.things[from], view.things[to]);
    if (is_empty && any_flag()) view.things.erase(from);
  }
  change_status(view.status);
  view.party.resize(any(0, 2), any_companion());
  change_items(view.pack);
  change_items(view.floor);
  change_character(view);
  if (any_flag()) view.ending = any_ending();
  view.log.erase(view.log.begin(), view.log.begin() + any(0, static_cast<int>(view.log.size())));
  for (int i = any(0, 5); i > 0; --i) view.log.push_back({any_text(), any(0, 1)});
  return view;
}

RC_GTEST_PROP(Diff, PatchUndoesIt, ()) {
  const View before = changed({});
  const View after = changed(any_flag() ? before : View{});
  v1::ViewDiff received;
  decode_payload(diff(before, after).SerializeAsString(), received);
  RC_ASSERT(patch(before, received) == after);
}

RC_GTEST_PROP(Diff, OfEqualViewsIsEmpty, ()) {
  const View view = changed({});
  RC_ASSERT(diff(view, view).ByteSizeLong() == 0U);
}

TEST(Diff, OneThatMakesNoSenseIsRefused) {
  v1::ViewDiff off_the_map;
  off_the_map.add_squares()->set_count(0xFFFFFFFF);
  EXPECT_THROW(static_cast<void>(patch({}, off_the_map)), WireError);

  v1::ViewDiff unknown_messages;
  unknown_messages.set_messages_dropped(1);
  EXPECT_THROW(static_cast<void>(patch({}, unknown_messages)), WireError);
}

TEST(Diff, StepsAndSightThatMakeNoSenseAreRefused) {
  const View view{.things = {{{0, 0}, {}}}};
  for (const char* text : {"steps: 0", "steps: 10", "steps: [2, 2]", "steps: 99999", "sight: 1",
                           "sight: [1679, 2]", "sight: [0, 4294967295]"}) {
    v1::ViewDiff nonsense;
    ASSERT_TRUE(google::protobuf::TextFormat::ParseFromString(text, &nonsense));
    EXPECT_THROW(static_cast<void>(patch(view, nonsense)), WireError) << text;
  }
}

TEST(Diff, AStepAndAChangeOfSightAreOnlyNumbers) {
  const MapObject hero{.kind = MapObjectKind::self, .name = "Ada"};
  const MapObject dog{.kind = MapObjectKind::pet, .name = "dog"};
  View before{.things = {{{1, 1}, hero}, {{2, 1}, dog}}};
  View after{.things = {{{1, 1}, dog}, {{2, 1}, hero}}};
  before.map[80].in_sight = after.map[83].in_sight = after.map[84].in_sight = true;
  EXPECT_EQ(one_line(diff(before, after)),
            "sight: 80 sight: 1 sight: 2 sight: 2 steps: 662 steps: 650");
}

TEST(Diff, AFireThatSpreadsIsOnlyItsNewSquares) {
  const View before = terrain_view({"@,F,,"});
  View after = before;
  after.map[3].hazard = after.map[4].hazard = 1;
  EXPECT_EQ(one_line(diff(before, after)),
            "squares { first: 3 count: 2 terrain: FLOOR in_sight: true ground: 1 hazard: 1 }");
}

TEST(Diff, LegendsAndChallengesAreBounded) {
  const LegendEntry entry{.about = std::string(5'000, 'x')};
  v1::ViewDiff sent = diff({}, {.status = {.quest = {.challenges = std::vector<std::string>(500)}},
                                .hazard_legend = Legend(300, entry)});
  v1::Squares& run = *sent.add_squares();
  run.set_count(1);
  run.set_ground(7);
  run.set_hazard(257);
  const View kept = patch({}, sent);
  EXPECT_EQ(kept.hazard_legend.size(), max_legend_entries);
  EXPECT_EQ(kept.hazard_legend.at(0).about.size(), max_view_text_bytes);
  EXPECT_EQ(kept.status.quest.challenges.size(), max_challenges);
  EXPECT_EQ(kept.ground_at({0, 0}), nullptr);
  EXPECT_EQ(kept.hazard_at({0, 0}), nullptr);
}

TEST(Diff, ResultsAndOffersAreBounded) {
  const std::string huge(5'000, 'x');
  const HeroResult result{.moments = std::vector(9, huge)};
  const View kept =
      patch({}, diff({}, {.party = {{.offers = std::vector(500, ItemOffer{'a', huge})}},
                          .ending = {.party = std::vector(99, result)}}));
  EXPECT_EQ(kept.ending.party.size(), max_hero_results);
  EXPECT_EQ(kept.ending.party.at(0).moments.size(), max_moments);
  EXPECT_LT(kept.party.at(0).offers.size(), 100U);
  EXPECT_EQ(kept.party.at(0).offers.at(0).description.size(), max_view_text_bytes);
}

TEST(Diff, ACooldownThatTicksIsOnlyANumber) {
  View before{
      .abilities = {{.key = "a"},
                    {.key = "b", .about = "Long.", .turns_left = 3, .unavailable = "Not yet."}}};
  View after = before;
  after.abilities[1].turns_left = 2;
  EXPECT_EQ(one_line(diff(before, after)),
            "abilities { count: 2 readiness { index: 1 turns_left: 2 } }");
}

TEST(Diff, OneThatPaintsTheMapOverAndOverIsRefused) {
  v1::ViewDiff repeats;
  repeats.add_squares()->set_count(map_area);
  EXPECT_NO_THROW(static_cast<void>(patch({}, repeats)));
  repeats.add_squares()->set_count(1);
  EXPECT_THROW(static_cast<void>(patch({}, repeats)), WireError);
}

TEST(Diff, NoneMakesAViewGrowWithoutBound) {
  const std::string huge(5'000, 'x');
  const View sent{
      .things = {{{1, 1}, {.name = huge}}},
      .status = {.condition = huge},
      .party = std::vector<Companion>(1'000),
      .pack = {{'a',
                {.description = huge, .properties = std::vector(200, huge), .weapon_key = huge}}},
      .log = {{huge}}};
  const View kept = patch({}, diff({}, sent));
  const ItemEntry& entry = kept.pack.at('a');
  for (const std::string& text :
       {kept.things.at({1, 1}).name, kept.status.condition, entry.description,
        entry.properties.at(0), entry.weapon_key, kept.log.at(0).text}) {
    EXPECT_EQ(text.size(), max_view_text_bytes);
  }
  EXPECT_EQ(entry.properties.size(), max_item_properties);
  EXPECT_EQ(kept.party.size(), max_companions);
}

static_assert(static_cast<int>(Terrain::obstacle) == v1::Terrain_MAX);
static_assert(static_cast<int>(Colour::white) == v1::Colour_MAX);
static_assert(static_cast<int>(MapObjectKind::peaceful) == v1::Thing::Kind_MAX);
static_assert(static_cast<int>(Standing::won) == v1::Status::Standing_MAX);
static_assert(static_cast<int>(Family::gold) == v1::ItemEntry::Family_MAX);
static_assert(static_cast<int>(Slot::neck) == v1::ItemEntry::Slot_MAX);
static_assert(static_cast<int>(UseArgument::glyph) == v1::ItemEntry::Needs_MAX);
static_assert(static_cast<int>(Mark::down) == v1::Thing::Mark_MAX);
static_assert(static_cast<int>(LegendMark::ordinary) == v1::Legend::Entry::Mark_MAX);
static_assert(static_cast<int>(AreaShape::direction) == v1::Targeting::Shape_MAX);
static_assert(static_cast<int>(HitRoll::dodge) == v1::Targeting::Roll_MAX);
static_assert(static_cast<int>(Impact::water) == v1::Impact_MAX);
static_assert(static_cast<int>(AimAt::free_square) == v1::AbilityEntry::Aim_MAX);
static_assert(static_cast<int>(Purpose::trap) == v1::AbilityEntry::Purpose_MAX);
static_assert(static_cast<int>(Condition::has_relic) == v1::Status::Condition_MAX);
static_assert(static_cast<int>(SpecialRoom::vault) == v1::Status::Room_MAX);
static_assert(static_cast<int>(EndingKind::absent) == v1::Ending::Kind_MAX);
static_assert(static_cast<int>(Plight::arriving) == v1::Plight_MAX);

RC_GTEST_PROP(Frames, AreFoundHoweverTheBytesAreCut, ()) {
  std::vector<std::string> sent(any(1, 5));
  std::string bytes;
  for (std::string& payload : sent) {
    v1::LogMessage message;
    message.set_text(std::string(any(0, 300), 'x'));
    payload = message.SerializeAsString();
    bytes += *encode_frame(message);
  }
  FrameSplitter splitter(4'096);
  std::vector<std::string> received;
  while (!bytes.empty()) {
    const int size = any(1, 200);
    splitter.feed(bytes.substr(0, size));
    bytes.erase(0, size);
    while (const auto payload = splitter.next()) received.push_back(*payload);
  }
  RC_ASSERT(received == sent);
}

TEST(Frames, ABadLengthIsRefusedBeforeItsBodyArrives) {
  for (const char* length : {"\x81\x20", "\x80\x80\x80\x80\x80"}) {
    FrameSplitter splitter(4'096);
    splitter.feed(length);
    EXPECT_THROW(static_cast<void>(splitter.next()), WireError);
  }
}

TEST(Diff, EveryIconArrives) {
  View view{.party = {{.icon = "archer"}},
            .pack = {{'a', {.icon = "plum"}}},
            .abilities = {{.icon = "sun"}},
            .character = {.icon = "robe"},
            .ground_legend = {{.icon = "grass"}}};
  view.things[{1, 1}].icon = "rat";
  EXPECT_TRUE(patch({}, diff({}, view)) == view);
}

}  // namespace
}  // namespace warren::wire
