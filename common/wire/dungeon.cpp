#include "wire/dungeon.hpp"

#include "wire/bounded_reading.hpp"

namespace warren::wire {
namespace {

void write_quest(const QuestInfo& quest, v1::QuestInfo& out) {
  out.set_name(quest.name);
  out.set_goal(quest.goal);
  out.set_bottom_depth(quest.bottom_depth);
  for (const std::string& challenge : quest.challenges) out.add_challenges(challenge);
}

QuestInfo read_quest(const v1::QuestInfo& sent) {
  QuestInfo quest{truncated(sent.name()), truncated(sent.goal()), sent.bottom_depth()};
  for (const std::string& challenge : sent.challenges()) {
    if (quest.challenges.size() < max_challenges) quest.challenges.push_back(truncated(challenge));
  }
  return quest;
}

void write_region(const RegionInfo& region, v1::RegionInfo& out) {
  out.set_name(region.name);
  out.set_rule(region.rule);
  out.set_colour(static_cast<v1::Colour>(region.colour));
}

RegionInfo read_region(const v1::RegionInfo& region) {
  return {truncated(region.name()), truncated(region.rule()),
          known_enum<Colour>(region.colour(), v1::Colour_MAX)};
}

void write_boss(const BossInfo& boss, v1::BossInfo& out) {
  out.set_name(boss.name);
  out.set_hp_percent(boss.hp_percent);
  out.set_phase(boss.phase);
  out.set_phases(boss.phases);
}

BossInfo read_boss(const v1::BossInfo& boss) {
  return {truncated(boss.name()), boss.hp_percent(), boss.phase(), boss.phases()};
}

}  // namespace

void write_legend(const Legend& legend, v1::Legend& out) {
  for (const LegendEntry& entry : legend) {
    v1::Legend::Entry& added = *out.add_entries();
    added.set_glyph(entry.glyph);
    added.set_colour(static_cast<v1::Colour>(entry.colour));
    added.set_name(entry.name);
    added.set_about(entry.about);
    added.set_marks(entry.marks.bits());
    added.set_icon(entry.icon);
  }
}

Legend read_legend(const v1::Legend& legend) {
  Legend entries;
  for (const v1::Legend::Entry& entry : legend.entries()) {
    if (entries.size() == max_legend_entries) break;
    entries.push_back({.glyph = truncated(entry.glyph()),
                       .colour = known_enum<Colour>(entry.colour(), v1::Colour_MAX),
                       .name = truncated(entry.name()),
                       .about = truncated(entry.about()),
                       .marks = EnumSet<LegendMark>::from_bits(entry.marks()),
                       .icon = truncated(entry.icon())});
  }
  return entries;
}

void diff_dungeon_status(const Status& before, const Status& after, v1::Status& out) {
  if (before.branch != after.branch) out.set_branch(after.branch);
  if (before.is_sealed != after.is_sealed) out.set_is_sealed(after.is_sealed);
  if (before.quest != after.quest) write_quest(after.quest, *out.mutable_quest());
  if (before.region != after.region) write_region(after.region, *out.mutable_region());
  if (before.boss != after.boss) write_boss(after.boss, *out.mutable_boss());
}

void patch_dungeon_status(Status& status, const v1::Status& diff) {
  if (diff.has_branch()) status.branch = diff.branch();
  if (diff.has_is_sealed()) status.is_sealed = diff.is_sealed();
  if (diff.has_quest()) status.quest = read_quest(diff.quest());
  if (diff.has_region()) status.region = read_region(diff.region());
  if (diff.has_boss()) status.boss = read_boss(diff.boss());
}

}  // namespace warren::wire
