#include "shared/footage/showing.hpp"

#include <algorithm>

#include "shared/footage/catalogue.hpp"

namespace nightshift::footage {
namespace {

constexpr const char* start_kind = "start";  // value: the tick
constexpr const char* actor_kind = "actor";  // label: its name; value: its look
// The transcript. The value of each is the tick of the piece on which it comes.
constexpr const char* title_kind = "title";
constexpr const char* speech_kind = "speech";  // label: the speaker

}  // namespace

Panel panel_of(const Showing& showing) {
  const Piece& piece = built_in_piece(showing.piece);
  std::multimap<float, world::Line> transcript;  // by time
  for (const Title& title : piece.titles) {
    if (title.text.find("{clock}") == std::string::npos)
      transcript.insert({title.at, {title_kind, "", title.text, to_ticks(title.at).count()}});
  }
  for (const Line& line : piece.lines)
    transcript.insert({line.at, {speech_kind, line.speaker, line.text, to_ticks(line.at).count()}});

  Panel panel{.kind = std::string(panel_kind::footage), .title = showing.piece};
  panel.lines.push_back({start_kind, "", piece.label, showing.start.count()});
  for (const auto& [actor, look] : showing.looks)
    panel.lines.push_back({actor_kind, actor, "", look});
  for (const auto& [time, line] : transcript) panel.lines.push_back(line);
  return panel;
}

std::optional<Showing> showing_in(const View& view) {
  const Panel* panel = find_kind(view.panels, panel_kind::footage);
  if (panel == nullptr || std::ranges::count(piece_names(), panel->title) == 0) return std::nullopt;
  Showing showing{panel->title};
  for (const world::Line& line : panel->lines) {
    if (line.kind == start_kind) showing.start = Ticks(line.value);
    if (line.kind == actor_kind) showing.looks[line.label] = static_cast<std::uint32_t>(line.value);
  }
  return showing;
}

}  // namespace nightshift::footage
