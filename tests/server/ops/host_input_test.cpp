// The dates, lists of names and event files that a host gives to admin commands.
#include <gmock/gmock.h>

#include "core/time.hpp"
#include "ops/dates.hpp"
#include "ops/event_options.hpp"
#include "ops/name_list.hpp"
#include "support/usage_errors.hpp"

namespace warren::ops {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::int64_t wednesday_noon = 1'799'236'800;  // 2027-01-06 12:00 UTC.

std::string moment(const std::string& text, const std::string& zone = "UTC",
                   DayEdge edge = DayEdge::start) {
  return date_text(parse_date(text, edge, {.zone = zone, .now = wednesday_noon}));
}

TEST(Dates, AreReadAsPeopleTypeThem) {
  for (const char* text :
       {"2027-01-08 18:00", "2027-01-08T18:00:00Z", "2027-1-8  18:00:00", "2027/01/08 6pm",
        "8.1.2027 18:00", "8 Jan 2027 6 PM", "January 8th, 2027 at 6:00pm",
        "Fri, 8 January 2027 18:00 UTC", "friday 18:00", " 2027-01-08T19:00:00.000+01:00 ",
        "2027-01-08 13:00 -0500", "2027-01-08 20:00 UTC+2", "2027-01-08 19:00 Europe/Berlin",
        "2027-01-08\u00a018:00"})
    EXPECT_EQ(moment(text), "2027-01-08 18:00 UTC") << text;
  EXPECT_EQ(moment("now"), "2027-01-06 12:00 UTC");
  EXPECT_EQ(moment("12:30am"), "2027-01-06 00:30 UTC");
  EXPECT_EQ(moment("tomorrow 24:00"), "2027-01-08 00:00 UTC");
  EXPECT_EQ(moment("wed 11:00"), "2027-01-13 11:00 UTC");
  EXPECT_EQ(moment("wed 13:00"), "2027-01-06 13:00 UTC");
}

TEST(Dates, GoByTheZonesClocksOnThatDay) {
  EXPECT_EQ(moment("2027-07-01 18:00", "America/New_York"), "2027-07-01 22:00 UTC");
  EXPECT_EQ(moment("2027-01-08", "+05:30"), "2027-01-07 18:30 UTC");
  EXPECT_EQ(moment("today", "Pacific/Auckland"), "2027-01-06 11:00 UTC");
  EXPECT_EQ(moment("2027-03-28", "Europe/Berlin", DayEdge::end), "2027-03-28 22:00 UTC");
}

TEST(Dates, AreNeverGuessed) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"01/02/2027", "could come first"},
           {"2027-02-30", "no such day"},
           {"8.1.27", "write it like"},
           {"2027-01-08 25:00", "no such time"},
           {"friday 13pm", "no such time"},
           {"friday 6", "write it like"},
           {"Sat 2027-01-08", "another day of the week"},
           {"2027-01-08 18:00 CST", "write it like"},
           {"2027-01-08 18:00 Europe/Berln", "no time zone"},
           {"2027-03-28 02:30 Europe/Berlin", "never comes"},
           {"2027-10-31 02:30 Europe/Berlin", "comes twice"},
           {" ", "empty"}})
    EXPECT_THAT(mistake_in([&text = text] { return moment(text); }), HasSubstr(cause)) << text;
}

TEST(NameLists, AreReadAsEditorsAndSpreadsheetsSaveThem) {
  for (const char* text :
       {"Ada\nZoë\nCy", "\uFEFFAda \r\n\r\nZoë\u00a0\r\n# Joined late\r\n\"Cy\"\r\n",
        "Ada\rZoë\rCy\r", "Ada, Zoë, Cy\n", "Names\nAda,\nZoë,\nCy,\n,\n",
        "Our club;;\nName;Player;Mail\n\"Lovelace; Ada\";Ada;a@example.org\nZ. Q.;Zoë;\nC;Cy\n"})
    EXPECT_THAT(read_name_list({"club.txt", text}), ElementsAre("Ada", "Zoë", "Cy")) << text;
}

TEST(NameLists, EveryLineAtFaultIsNamed) {
  EXPECT_THAT(
      mistake_in([] {
        return read_name_list({"club.txt", "Ada\r\n\r\nBo Peep\r\nCy,Young\r\n"});
      }),
      AllOf(HasSubstr("club.txt:3: \"Bo Peep\""), HasSubstr("club.txt:4: this line has several")));
  EXPECT_EQ(mistake_in([] {
              return read_name_list({"club.txt", "Name\n\n"});
            }),
            "club.txt has no names");
}

TEST(NameLists, ANameInAnotherEncodingIsBlamedOnTheEncoding) {
  for (const char* text : {"Name\r\nRen\xE9\r\n", "Ada\nZo\xEB-B\n", "Ada\n\xC9mile\n"}) {
    EXPECT_THAT(mistake_in([&] {
                  return read_name_list({"club.csv", text});
                }),
                HasSubstr("club.csv:2: this file is not UTF-8. Save it again"));
  }
}

TEST(EventFiles, AreReadWholeAndFlagsOverrideThem) {
  const EventOptions file = read_event_file({"cup.toml", R"(
    name = "Winter Cup"
    starts = 2027-01-15 18:00:00
    ends = "sunday"
    zone = "Europe/Berlin"
    challenges = "darkness, famine"
    shared_seed = true
    tries = 3
    [teams]
    "Red Foxes" = ["Ada", "Bo"]
    Blues = "Cy, Di")"});
  const auto settings = merge_event_options(file, {}, wednesday_noon);
  EXPECT_EQ(date_text(settings.starts()), "2027-01-15 17:00 UTC");
  EXPECT_EQ(date_text(settings.ends()), "2027-01-17 23:00 UTC");
  EXPECT_THAT(settings.challenges().names(), ElementsAre("darkness", "famine"));
  EXPECT_TRUE(settings.has_shared_seed());
  EXPECT_FALSE(settings.has_party_size());
  EXPECT_EQ(settings.teams().teams(0).name(), "Red Foxes");
  EXPECT_THAT(settings.teams().teams(1).members(), ElementsAre("Cy", "Di"));

  EventOptions flags{.zone = "UTC"};
  flags.settings.set_tries(0);
  flags.settings.mutable_challenges();
  const auto overridden = merge_event_options(file, flags, wednesday_noon);
  EXPECT_EQ(date_text(overridden.starts()), "2027-01-15 18:00 UTC");
  EXPECT_EQ(overridden.tries() + overridden.challenges().names_size(), 0);
}

TEST(EventFiles, AMistakeIsNamedWithItsLine) {
  const auto mistake = [](const char* text) {
    return mistake_in([&] {
      return merge_event_options(read_event_file({"cup.toml", text}), {}, 0);
    });
  };
  EXPECT_THAT(mistake("\ntrys = 3"), HasSubstr("cup.toml:2: unknown key"));
  EXPECT_THAT(mistake("\nends = '1/2/2027'"), HasSubstr("cup.toml:2: cannot read the date"));
  EXPECT_THAT(mistake("[teams]\nquest = 'short'"),
              HasSubstr("cup.toml:2: quest belongs at the top"));
}

}  // namespace
}  // namespace warren::ops
