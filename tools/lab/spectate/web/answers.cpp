#include "tools/lab/spectate/web/answers.hpp"

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "shared/net/link.hpp"
#include "shared/text/plain_text.hpp"
#include "tools/lab/spectate/sketch.hpp"

namespace nightshift::lab::spectate {
namespace {

using Json = nlohmann::json;

constexpr std::size_t max_lesser_marks = 2000;  // errors and deaths are always marked
// A live game's graph is fetched again and again. Any other has enough points to zoom in on.
constexpr std::size_t max_live_graph_points = 600;
constexpr std::size_t max_graph_points = 6000;

double rounded(float value) { return std::round(value * 100.0) / 100; }

std::string_view name_of(Tone tone) {
  constexpr auto names =
      std::to_array<std::string_view>({"quiet", "plain", "good", "danger", "error", "death"});
  return names.at(static_cast<std::size_t>(tone));
}

Json json_of(glm::vec2 point) { return {rounded(point.x), rounded(point.y)}; }

Json json_of(const Bounds& bounds) {
  return {{"northWest", json_of(bounds.north_west)}, {"southEast", json_of(bounds.south_east)}};
}

Json json_of(const Caption& caption) {
  return {{"text", caption.text}, {"tone", name_of(caption.tone)}};
}

Json json_of(const Happening& event) {
  return {{"tick", event.tick.count()}, {"caption", json_of(event.caption)}};
}

Json json_of(const Event& event) { return json_of(Happening{event.tick, caption_of(event)}); }

Json json_of(const Fact& fact) {
  return {{"label", fact.label},
          {"caption", json_of(fact.caption)},
          {"gauge", fact.gauge ? Json(rounded(*fact.gauge)) : Json()}};
}

Json json_of(const Pin& pin) {
  return {{"kind", pin.kind},           {"at", json_of(pin.at)},
          {"yaw", rounded(pin.yaw)},    {"label", pin.label},
          {"state", pin.state},         {"progress", rounded(pin.progress)},
          {"elsewhere", pin.elsewhere}, {"strength", rounded(pin.strength)},
          {"rival", pin.rival}};
}

Json json_of(const Listing& session) {
  return {{"name", session.name},         {"mode", as_words(session.mode)},
          {"players", session.players},   {"status", json_of(caption_of(session.phase))},
          {"tick", session.tick.count()}, {"lockstep", session.lockstep}};
}

Json json_of(const Shape& shape);

template <typename Items>
Json list_of(Items&& items) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(json_of(item));
  return list;
}

Json json_of(const Shape& shape) {
  return {{"kind", shape.kind},
          {"points", list_of(shape.points)},
          {"label", shape.label},
          {"strength", rounded(shape.strength)},
          {"rival", shape.rival}};
}

Json json_of(const Drawing& drawing) {
  return {{"areas", list_of(drawing.areas)},
          {"lines", list_of(drawing.lines)},
          {"pins", list_of(drawing.pins)}};
}

Json shot_of(std::uint32_t game, const Footage& footage, const Sketch& sketch) {
  const Readout& readout = sketch.readout;
  return {{"game", game},
          {"first", footage.first.count()},
          {"last", footage.last.count()},
          {"growing", footage.growing},
          {"note", footage.note},
          {"tick", sketch.tick.count()},
          {"before", footage.tick_before(sketch.tick).count()},
          {"floor", sketch.floor},
          {"bounds", json_of(sketch.bounds)},
          {"focus", json_of(sketch.focus)},
          {"drawing", json_of(sketch.drawing)},
          {"status", json_of(readout.status)},
          {"objectives", readout.objectives},
          {"why", readout.why},
          {"whyLabel", readout.why_label},
          {"error", readout.error},
          {"verdict", json_of(readout.verdict)},
          {"subject", readout.subject},
          {"facts", list_of(readout.game)},
          {"grinny", list_of(readout.grinny)},
          {"players", list_of(readout.players)},
          {"events", list_of(sketch.events)}};
}

// The peak of each stretch, so that a long game loses none.
Json pressure_graph(const Footage& footage) {
  const std::deque<Sample>& samples = footage.samples;
  const std::size_t stride =
      1 + samples.size() / (footage.growing ? max_live_graph_points : max_graph_points);
  Json points = Json::array();
  for (std::size_t start = 0; start < samples.size(); start += stride) {
    const auto stretch = samples | std::views::drop(start) | std::views::take(stride);
    const Sample& peak = *std::ranges::max_element(stretch, {}, &Sample::pressure);
    points.push_back({peak.tick.count(), rounded(peak.pressure)});
  }
  return points;
}

Json timeline_marks(const Footage& footage) {
  Json marks = Json::array();
  for (const Event& event : between(footage.events, footage.first - Ticks(1), footage.last)) {
    if (tone_of(event) >= (marks.size() < max_lesser_marks ? Tone::plain : Tone::error))
      marks.push_back(json_of(event));
  }
  return marks;
}

Json finished_game(std::uint32_t game, Footage& footage) {
  const View end = footage.view_at(footage.last);
  const Caption status = has_ended(end.phase) ? read_out(footage.briefing, end).status
                                              : Caption{"unfinished", Tone::quiet};
  return {{"game", game},
          {"name", footage.title},
          {"status", json_of(status)},
          {"tick", footage.last.count()}};
}

}  // namespace

void Answers::update() {
  games_.forget_unwanted(Clock::now());
  std::string problem;
  try {
    source_.update();
  } catch (const net::LinkError& error) {
    problem = plain_text(error.what());
  }
  if (std::exchange(problem_, problem) == problem) return;
  fmt::print(stderr, "{}\n",
             problem.empty() ? "The server is back." : problem + " Waiting for it.");
}

std::string Answers::lobby() {
  Json finished = Json::array();
  for (const std::shared_ptr<Footage>& footage : source_.finished_games())
    finished.push_back(finished_game(number_of(footage), *footage));
  return Json{{"live", source_.live()},
              {"session", opening_.session},
              {"tick", opening_.tick ? Json(opening_.tick->count()) : Json()},
              {"sessions", list_of(source_.sessions())},
              {"finished", finished}}
      .dump();
}

std::string Answers::frame(const std::string& session, std::optional<std::uint32_t> game,
                           std::optional<Ticks> tick, std::optional<std::size_t> floor) {
  const Reception reception = source_.receive(session);
  std::shared_ptr<Footage> footage = reception.footage;
  if (const auto* kept = game ? games_.find(*game, Clock::now()) : nullptr) footage = *kept;

  Json answer{{"problem", problem_}, {"notice", reception.notice}, {"shot", nullptr}};
  if (footage) {
    answer["shot"] = shot_of(number_of(footage), *footage,
                             sketch_of(*footage, tick.value_or(footage->last), floor));
  }
  return answer.dump();
}

std::optional<std::string> Answers::level(std::uint32_t game) {
  const auto* kept = games_.find(game, Clock::now());
  if (kept == nullptr) return std::nullopt;
  const Footage& footage = **kept;
  Json floors = Json::array();
  for (const Floor& floor : footage.map.floors) floors.push_back(json_of(floor.fixtures));
  return Json{{"game", game},
              {"title", footage.title},
              {"mode", as_words(footage.briefing.mode)},
              {"name", plain_text(footage.briefing.level.name)},
              {"bounds", json_of(footage.map.bounds)},
              {"isMaze", footage.map.is_maze()},
              {"floors", floors}}
      .dump();
}

std::optional<std::string> Answers::history(std::uint32_t game) {
  const auto* kept = games_.find(game, Clock::now());
  if (kept == nullptr) return std::nullopt;
  const Footage& footage = **kept;
  return Json{{"last", footage.last.count()},
              {"marks", timeline_marks(footage)},
              {"pressure", pressure_graph(footage)}}
      .dump();
}

std::uint32_t Answers::number_of(const std::shared_ptr<Footage>& footage) {
  std::optional<std::uint32_t> number;
  games_.for_each([&](std::uint32_t game, const std::shared_ptr<Footage>& kept) {
    if (kept == footage) number = game;
  });
  if (!number) number = ++games_numbered_;
  games_.add(*number, footage, Clock::now());
  return *number;
}

}  // namespace nightshift::lab::spectate
