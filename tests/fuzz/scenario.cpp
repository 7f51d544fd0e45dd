// Fuzzes scenario files. The input must either be refused with a usage error or run to its end.
#include "scenario/scenario.hpp"

#include <sstream>

#include <fmt/core.h>
#include <google/protobuf/empty.pb.h>
#include <google/protobuf/util/json_util.h>

#include "content/loader.hpp"
#include "core/errors.hpp"
#include "fuzz/harness/target.hpp"
#include "game/effects/apply.hpp"

namespace warren::fuzz {
namespace {

void run(std::string_view input) {
  std::optional<scenario::Scenario> scenario;
  try {
    scenario = scenario::read_scenario({"file", std::string(input)}, content::built_in_content());
  } catch (const UsageError& error) {
    ensure(std::string_view(error.what()).starts_with("file:"), "a mistake has no place");
    return ensure_plain(error.what());
  }
  std::stringstream report;
  try {
    scenario::run_scenario(*scenario, report);
  } catch (const UsageError& error) {
    return ensure_plain(error.what());
  }
  std::string last;
  for (std::string line; std::getline(report, line); last = line) ensure_plain(line);
  // Not a Struct: protobuf's maps have another layout under TSan than in its own library.
  google::protobuf::Empty end;
  google::protobuf::util::JsonParseOptions options;
  options.ignore_unknown_fields = true;
  ensure(google::protobuf::util::JsonStringToMessage(last, &end, options).ok() &&
             last.find("\"creatures\":") != std::string::npos,
         "a report does not end with the creatures, in JSON");
}

Texts seeds() {
  constexpr std::string_view form = R"(script=["A use c","A aim c e","A call c x","A fight e"]
map="""
#.{{^>~
#Aa.B+
#_}}|$%"""
[hero.A]
hp=99
pack=["{}"]
[monster.a]
species="{}"
)";
  const game::Content& content = content::built_in_content();
  Texts texts = toml_files_in("tests/scenarios");
  auto species = content.species.begin();
  for (const auto& [item, kind] : content.items) {
    texts.push_back(fmt::format(form, item, species->first));
    if (++species == content.species.end()) species = content.species.begin();
  }
  for (const game::EffectType& effect : game::effect_catalogue()) {
    texts.push_back(fmt::format(form, "dagger", "newt") +
                    fmt::format("attacks=[\"1d2 {0}\"]\npowers=[\"spell {0}\"]\n", effect.key));
  }
  return texts;
}

Texts words() {
  Texts texts{"hp=1\n",        "speed=1\n",     "level=9\n",       "food=1\n",
              "gold=9\n",      "hidden=true\n", "peaceful=true\n", "asleep=true\n",
              "owner=\"A\"\n", "under=\"}\"\n", "[hero.B]\n",      "[monster.b]\n",
              "\"A down\",",   "\"B wait\",",   "\"A step-out\",", "\"A return\",",
              "\"A go-on\",",  "\"A rejoin\",", "\"A pray\",",     "\"A throw c e\",",
              " 1000d1000000", "cursed ",       "blessed ",        "10000 "};
  for (const std::string_view trait : game::trait_names) {
    texts.push_back(fmt::format("traits=[\"{}\"]\n", trait));
    texts.push_back(fmt::format("conditions=[\"{}\"]\n", trait));
  }
  for (const auto& [key, trap] : content::built_in_content().traps)
    texts.push_back(fmt::format("trap=\"{}\"\n", key));
  return texts;
}

}  // namespace

const Target target{run, seeds, words};

}  // namespace warren::fuzz
