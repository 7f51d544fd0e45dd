#include "game/generation/rooms.hpp"

#include <algorithm>
#include <numeric>

namespace warren::game {
namespace {

// The map is cut into plots, with a gap one square wide between them. A plot holds a room, or just
// a junction of corridors. Corridors bend only between plots, so they never cut through a room.
constexpr int plot_columns = 4;
constexpr int plot_rows = 3;
constexpr int plot_count = plot_columns * plot_rows;
constexpr int plot_width = 19;
constexpr int plot_height = 6;
constexpr int max_junctions = 4;

struct Plot {
  Area room;  // A junction is a single square.
  bool is_junction = false;
  bool is_reserved = false;
};

// Two plots side by side, or one above the other.
struct Link {
  int from = 0;
  int to = 0;
  bool is_spare = false;  // The level is connected even without this link.
  [[nodiscard]] bool is_across() const { return to == from + 1; }
};

// The top row of the map stays empty, which gives a 24-line screen a second line of messages.
Point corner_of(int plot) {
  return {(plot % plot_columns) * (plot_width + 1), 1 + (plot / plot_columns) * (plot_height + 1)};
}

bool is_reserved(int plot, const std::vector<Area>& reserved) {
  const Point corner = corner_of(plot);
  const Area whole{corner, {corner.x + plot_width - 1, corner.y + plot_height - 1}};
  return std::ranges::any_of(reserved, [&](const Area& area) { return area.overlaps(whole); });
}

// Returns a random spanning tree of the plots, with a few extra links to make loops.
std::vector<Link> choose_links(const std::vector<Area>& reserved, Rng& rng) {
  std::vector<Link> candidates;
  for (int plot = 0; plot < plot_count; ++plot) {
    if (plot % plot_columns + 1 < plot_columns) candidates.push_back({plot, plot + 1});
    if (plot + plot_columns < plot_count) candidates.push_back({plot, plot + plot_columns});
  }
  std::erase_if(candidates, [&](const Link& link) {
    return is_reserved(link.from, reserved) || is_reserved(link.to, reserved);
  });
  rng.shuffle(candidates);

  std::vector<int> region(plot_count);
  std::iota(region.begin(), region.end(), 0);
  std::vector<Link> links;
  for (const Link link : candidates) {
    const int kept = region[link.from];
    const int lost = region[link.to];
    if (kept == lost && !rng.one_in(3)) continue;
    std::ranges::replace(region, lost, kept);
    links.push_back({link.from, link.to, kept == lost});
  }
  return links;
}

Area random_room(Point corner, Rng& rng) {
  const int width = rng.between(4, plot_width - 4);
  const int height = std::min(rng.between(2, plot_height - 1), plot_height - 2);
  const int x = corner.x + rng.between(2, plot_width - 2 - width);
  const int y = corner.y + rng.between(1, plot_height - 1 - height);
  return {{x, y}, {x + width - 1, y + height - 1}};
}

std::vector<Plot> lay_out_plots(const std::vector<Link>& links, const std::vector<Area>& reserved,
                                Rng& rng) {
  std::vector<Plot> plots;
  int junctions = 0;
  for (int plot = 0; plot < plot_count; ++plot) {
    const Area room = random_room(corner_of(plot), rng);
    const auto ways = std::ranges::count_if(
        links, [&](const Link& link) { return link.from == plot || link.to == plot; });
    // A junction with one way out would be a dead end.
    if (ways > 1 && junctions < max_junctions && rng.one_in(3)) {
      const Point square = room.random_square(rng);
      plots.push_back({.room = {square, square}, .is_junction = true});
      ++junctions;
    } else {
      plots.push_back({.room = room, .is_reserved = is_reserved(plot, reserved)});
    }
  }
  return plots;
}

// Makes a way out of a plot, and returns the square where its corridor starts.
Point dig_way_out(Level& level, const Plot& plot, Direction side, bool secret, Rng& rng) {
  if (plot.is_junction) return plot.room.first;
  Point door = plot.room.random_square(rng);
  while (level.terrain(door) == Terrain::floor) door = door + side;
  Square way_out = level.squares[door];
  way_out.hides_door = secret;
  if (!secret) {
    way_out.terrain = rng.pick<Terrain>(
        {Terrain::doorway, Terrain::doorway, Terrain::open_door, Terrain::closed_door});
    way_out.hides_lock = way_out.terrain == Terrain::closed_door && rng.one_in(6);
  }
  level.squares.set(door, way_out);
  return door + side;
}

void dig_straight(Level& level, Point a, Point b) {
  for (int y = std::min(a.y, b.y); y <= std::max(a.y, b.y); ++y) {
    for (int x = std::min(a.x, b.x); x <= std::max(a.x, b.x); ++x) {
      level.squares.set({x, y}, &Square::terrain, Terrain::corridor);
    }
  }
}

void dig_corridor(Level& level, const std::vector<Plot>& plots, Link link, Rng& rng) {
  const bool across = link.is_across();
  // Only a spare link is ever secret, so nobody has to search every wall to make progress.
  const bool secret = link.is_spare && rng.one_in(2);
  const Direction side = across ? Direction::e : Direction::s;
  const Point start = dig_way_out(level, plots[link.from], side, secret, rng);
  const Point end = dig_way_out(level, plots[link.to], turned(side, 4), false, rng);
  const Point corner = corner_of(link.to);
  const Point first_bend = across ? Point{corner.x - 1, start.y} : Point{start.x, corner.y - 1};
  const Point second_bend = across ? Point{corner.x - 1, end.y} : Point{end.x, corner.y - 1};
  dig_straight(level, start, first_bend);
  dig_straight(level, first_bend, second_bend);
  dig_straight(level, second_bend, end);
}

}  // namespace

void dig_room(Level& level, const Area& room, bool lit) {
  for (int y = room.first.y - 1; y <= room.last.y + 1; ++y) {
    for (int x = room.first.x - 1; x <= room.last.x + 1; ++x) {
      Terrain terrain = Terrain::floor;
      if (x < room.first.x || x > room.last.x) terrain = Terrain::vertical_wall;
      if (y < room.first.y || y > room.last.y) terrain = Terrain::horizontal_wall;
      level.squares.set({x, y}, {.terrain = terrain, .lit = lit});
    }
  }
}

void dig_rooms(Level& level, const std::vector<Area>& reserved, Rng& rng) {
  const std::vector<Link> links = choose_links(reserved, rng);
  const std::vector<Plot> plots = lay_out_plots(links, reserved, rng);
  for (const Plot& plot : plots) {
    if (plot.is_junction || plot.is_reserved) continue;
    const bool dark = rng.chance(std::min(level.danger() - 1, 10), 20);
    dig_room(level, plot.room, !dark);
  }
  for (const Link link : links) dig_corridor(level, plots, link, rng);
}

bool leaves_room_for_rooms(const std::vector<Area>& reserved) {
  constexpr int min_free_plots = 5;
  int free_plots = 0;
  for (int plot = 0; plot < plot_count; ++plot) free_plots += is_reserved(plot, reserved) ? 0 : 1;
  return free_plots >= min_free_plots;
}

}  // namespace warren::game
