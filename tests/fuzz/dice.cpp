// Fuzzes the small parsers: dice, addresses, address ranges, PROXY headers, names, and the cleaning
// of text.
#include "game/random/dice.hpp"

#include <fmt/core.h>

#include "core/address.hpp"
#include "core/errors.hpp"
#include "core/text.hpp"
#include "fuzz/harness/target.hpp"
#include "wire/frames.hpp"
#include "wire/proxy_header.hpp"

namespace warren::fuzz {
namespace {

void try_dice(std::string_view text) {
  const std::optional<game::Dice> dice = game::parse_dice(text);
  if (!dice) return;
  ensure(game::parse_dice(fmt::format("{}d{}{:+}", dice->count, dice->sides, dice->bonus)) == dice,
         "dice change when they are written out and read");
  game::Rng rng;
  const int total = game::roll(*dice, rng);
  const int least = dice->count + dice->bonus;
  ensure(total >= least && total <= dice->max_roll(), "a roll is out of range");
  ensure(dice->twice_the_mean() == least + dice->max_roll(), "the mean is not in the middle");
}

void try_address(std::string_view text) {
  Address address;
  try {
    address = parse_address(text);
  } catch (const UsageError& error) {
    return ensure_plain(error.what());
  }
  ensure_plain(address.host);
  ensure(address.host.find('/') == std::string::npos, "a host could name a folder");
  ensure(parse_address(to_string(address)) == address,
         "an address changes when it is written out and read");
}

void try_range(std::string_view text) {
  Network range;
  try {
    range = parse_network(text);
  } catch (const UsageError& error) {
    return ensure_plain(error.what());
  }
  ensure(parse_network(to_string(range)) == range,
         "a range changes when it is written out and read");
}

void try_proxy_header(std::string_view bytes) {
  try {
    const std::optional<wire::ProxyHeader> header = wire::parse_proxy_header(bytes);
    ensure(header ? header->size <= bytes.size() : bytes.size() < 4'096, "a header has no bound");
  } catch (const wire::WireError& error) {
    ensure_plain(error.what());
  }
}

void try_cleaning(std::string_view text) {
  const std::string clean = printable(text);
  ensure_plain(clean);
  ensure(printable(clean) == clean, "clean text changes when it is cleaned again");
  std::string joined;
  int columns = 0;
  for (const Glyph& glyph : glyphs_of(text)) {
    ensure(glyph.columns == 1 || glyph.columns == 2, "a glyph is not one or two cells wide");
    ensure(std::ssize(glyph.text) <= std::ptrdiff_t{4} * (1 + max_marks_on_glyph),
           "a glyph overfills its cell");
    ensure(printable(glyph.text) == glyph.text, "a glyph cannot stand by itself");
    joined += glyph.text;
    columns += glyph.columns;
  }
  ensure(joined == clean, "the glyphs are not the clean text");
  ensure(columns == columns_of(text), "the glyphs are not as wide as the text");
}

void try_name(std::string_view text) {
  const std::string key = fold_name(text);
  ensure_plain(key);
  if (const auto problem = name_problem(text)) return ensure_plain(*problem);
  ensure(printable(text) == text, "a name cannot be shown as it is");
  ensure(!key.empty(), "a name folds to nothing");
  ensure(fold_name(key) == key, "a folded name changes when it is folded again");
}

void run(std::string_view input) {
  try_dice(input);
  try_address(input);
  try_range(input);
  try_proxy_header(input);
  try_cleaning(input);
  try_name(input);
}

Texts seeds() {
  Texts texts = awkward_texts();
  texts.insert(texts.end(),
               {"2d4", "1D8+3", "0d0-1", "1000d1000000+1000000", "Example.org", "127.0.0.1:9277",
                "[::1]:80", "fe80::1", "Ada", "a.b_c-2", "10.0.0.0/8", "2001:db8::/32",
                "PROXY TCP4 192.0.2.1 192.0.2.2 1 2\r\n",
                std::string("\r\n\r\n\0\r\nQUIT\n\x21\x11\0\14xxxxyyyyzzzz", 28)});
  return texts;
}

}  // namespace

const Target target{.run = run, .seeds = seeds};

}  // namespace warren::fuzz
